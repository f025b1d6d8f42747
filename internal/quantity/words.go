package quantity

import "strings"

var currencyCodes = map[Unit]bool{
	"USD": true, "EUR": true, "GBP": true, "JPY": true, "CHF": true, "CAD": true, "AUD": true, "NZD": true,
	"INR": true, "BRL": true, "CNY": true, "KRW": true, "SEK": true, "NOK": true, "DKK": true, "PLN": true,
	"CZK": true, "SGD": true, "HKD": true, "MXN": true, "ZAR": true, "RUB": true, "TWD": true, "ILS": true,
}

// currencySigns may stand before or after an amount. Longer spellings come first.
var currencySigns = []struct {
	sign     string
	currency Unit
}{
	{"US$", "USD"}, {"US $", "USD"}, {"$US", "USD"}, {"CA$", "CAD"}, {"AU$", "AUD"}, {"NZ$", "NZD"}, {"HK$", "HKD"},
	{"MX$", "MXN"}, {"NT$", "TWD"}, {"SG$", "SGD"}, {"CN¥", "CNY"}, {"JP¥", "JPY"},
	{"C$", "CAD"}, {"A$", "AUD"}, {"S$", "SGD"}, {"R$", "BRL"},
	{"$", "USD"}, {"＄", "USD"}, {"€", "EUR"}, {"£", "GBP"}, {"¥", "JPY"}, {"￥", "JPY"}, {"円", "JPY"}, {"元", "CNY"},
	{"米ドル", "USD"}, {"ドル", "USD"}, {"ユーロ", "EUR"}, {"₹", "INR"}, {"₩", "KRW"}, {"₽", "RUB"}, {"₪", "ILS"}, {"zł", "PLN"},
}

// unitWords follow an amount, in lower case.
var unitWords = invert(map[Unit]string{
	KB: "kb", KiB: "kib", MiB: "mib", GiB: "gib gibs", TiB: "tib", PB: "pb", PiB: "pib",
	MB:      "mb mbs megabyte megabytes",
	GB:      "gb gbs gigabyte gigabytes gigs",
	TB:      "tb tbs terabyte terabytes",
	Seconds: "sec secs second seconds sekunde sekunden 秒",
	Minutes: "min mins minute minutes minuten 分間 分",
	Hours:   "h hr hrs hour hours stunde stunden 時間",
	Days:    "day days tag tage tagen 日間 日",
	Weeks:   "week weeks woche wochen 週間",
	"USD":   "dollar dollars",
	"EUR":   "euro euros",
	"JPY":   "yen",
})

// periodWords name a period after "per" or a slash, in lower case.
var periodWords = invert(map[Period]string{
	Second:  "s sec secs second seconds sekunde 秒",
	Minute:  "min mins minute minutes 分",
	Hour:    "h hr hrs hour hours std stunde heure hora 時間 時",
	Day:     "day tag 日",
	Week:    "wk week woche 週",
	Month:   "m mo mon mos mth mnth month monthly pm monat mois mes mês maand mese 月",
	Quarter: "qtr quarter quartal",
	Year:    "y yr year annum jahr an año ano jaar 年",
})

// periodAdverbs name a period on their own.
var periodAdverbs = invert(map[Period]string{
	Hour:    "hourly stündlich stundenpreis 時間単価 時間料金 時間課金",
	Day:     "daily täglich 日額",
	Week:    "weekly wöchentlich",
	Month:   "monthly monatlich monatliche monatlicher mtl monatspreis pcm mensuel mensual 月額 毎月 月々 月間",
	Quarter: "quarterly vierteljährlich",
	Year:    "yearly annually annual jährlich jahrespreis annuel 年額 年間",
})

// multipliers give the power of ten that a word after an amount stands for.
var multipliers = invert(map[int32]string{
	3: "k thousand tsd 千", 4: "万", 6: "million millions mio millionen 百万", 8: "億", 9: "billion bn",
})

// The closed list of words that spell a value.
var (
	numberWords = invert(map[int64]string{
		0: "zero", 1: "one single", 2: "two", 3: "three", 4: "four", 5: "five",
		6: "six", 7: "seven", 8: "eight", 9: "nine", 10: "ten",
	})
	freeWords      = invert(map[bool]string{true: "free kostenlos kostenlose kostenloser gratis 無料"})
	unlimitedWords = invert(map[bool]string{
		true: "unlimited unmetered unbegrenzt unbegrenzte unbegrenzter unlimitiert 無制限 ∞",
	})
)

var vulgarFractions = map[rune]string{'¼': "0.25", '½': "0.5", '¾': "0.75", '⅛': "0.125"}

func invert[T comparable](spellings map[T]string) map[string]T {
	meanings := map[string]T{}
	for meaning, words := range spellings {
		for word := range strings.FieldsSeq(words) {
			meanings[word] = meaning
		}
	}
	return meanings
}
