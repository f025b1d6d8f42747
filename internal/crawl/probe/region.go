package probe

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/publicsuffix"
)

// japan is one region, whichever of its cities a name points to.
const japan = "Japan"

var (
	japaneseCodes = strings.Fields("NRT HND TYO KIX ITM OSA UKB NGO FUK OKA CTS SDJ HIJ")
	japaneseWords = strings.Fields(`jp jpn japan japaneast japanwest tokyo osaka
		ap-northeast-1 ap-northeast-3 asia-northeast1 asia-northeast2`)

	// Codes that are also common words in host names, such as MAN, PER and DEL, are left out.
	foreignCodes = strings.Fields(`AMS ARN ATL BLR BOM CDG DEN DFW DUB EWR FRA GRU HEL HKG IAD ICN JFK JNB LAX LGA LHR LON
		MAD MEL MIA MXP NYC ORD PDX SEA SFO SGP SIN SJC SYD TPE WAW YUL YYZ ZRH`)
	foreignCities = strings.Fields(`amsterdam ashburn atlanta chicago dallas frankfurt helsinki london mumbai newark paris
		seattle seoul singapore stockholm sydney toronto`)

	// A cloud's own name for a region: us-east-1, europe-west4.
	cloudRegion = regexp.MustCompile(`\b(?:us|eu|ap|sa|ca|me|af|il|mx|asia|europe|australia|northamerica|southamerica)-` +
		`(?:central|(?:north|south)?(?:east|west)|north|south)-?\d\b`)
	// The letters that open a part of a name: nrt in nrt12s51.
	nameWord = regexp.MustCompile(`(?:^|[.-])([a-z]+)`)
)

func inJapan(code string) bool { return slices.Contains(japaneseCodes, code) }

// regionOf reads where a reverse DNS name says its server is. It returns ""
// for a name that holds no place, or places that contradict each other.
func regionOf(reverseDNS string) string {
	name := strings.ToLower(strings.TrimSuffix(reverseDNS, "."))
	if strings.HasSuffix(name, ".compute-1.amazonaws.com") {
		return "us-east-1" // the one region that AWS does not spell out
	}
	places := cloudRegion.FindAllString(name, -1)
	for _, word := range nameWord.FindAllStringSubmatch(withoutOwner(name), -1) {
		code := strings.ToUpper(word[1])
		if inJapan(code) || slices.Contains(foreignCodes, code) {
			places = append(places, code)
		} else if slices.Contains(japaneseWords, word[1]) || slices.Contains(foreignCities, word[1]) {
			places = append(places, word[1])
		}
	}
	for i, place := range places {
		if inJapan(place) || slices.Contains(japaneseWords, place) {
			places[i] = japan
		}
	}
	places = slices.Compact(places)
	switch {
	case len(places) == 1:
		return places[0]
	case len(places) == 0 && strings.HasSuffix(name, ".jp"):
		return japan
	}
	return ""
}

// withoutOwner cuts off the registered domain, which names a company and not a place.
func withoutOwner(name string) string {
	suffix, icann := publicsuffix.PublicSuffix(name)
	if !icann && strings.Contains(suffix, ".") {
		// A host's own suffix for its customers, which ends in its domain.
		suffix = suffix[strings.LastIndex(suffix, ".")+1:]
	}
	name = strings.TrimSuffix(name, "."+suffix)
	return name[:max(0, strings.LastIndex(name, "."))]
}
