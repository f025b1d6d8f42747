package document

import (
	"cmp"
	"errors"
	"fmt"
	"mime"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
	"golang.org/x/net/html/charset"
)

// CharsetName gives the standard name of a charset, such as shift_jis for "Windows-31J". No label gives no name.
func CharsetName(label string) (string, error) {
	label = strings.TrimSpace(label)
	if label == "" {
		return "", nil
	}
	_, name := charset.Lookup(label)
	if name == "" || name == "replacement" {
		return "", fmt.Errorf("charset %q is not one that browsers read, such as utf-8, shift_jis or euc-jp", label)
	}
	return name, nil
}

// WithCharset gives a content type that states a charset in place of its own. With no name it stays as it is.
func WithCharset(contentType, name string) string {
	if name == "" {
		return contentType
	}
	mediaType, _, _ := strings.Cut(contentType, ";")
	return cmp.Or(strings.TrimSpace(mediaType), "text/html") + "; charset=" + name
}

// defaultCharset is what a page is decoded as when nothing in its first 1,024 bytes says otherwise.
const defaultCharset = "windows-1252"

// threeKana matches what the default charset makes of three kana in Shift_JIS or EUC-JP.
var threeKana = regexp.MustCompile(`([‚ƒ¤¥][^\s\d]){3}`)

// checkDefaultCharset refuses a page that was decoded in the default charset and is plainly in another.
// One in UTF-8 passes, since the evidence gate can tell its garbled quotes from its sound ones.
func checkDefaultCharset(body, decoded []byte, root *html.Node) error {
	if utf8.Valid(body) {
		return nil
	}
	switch declared := declaredCharset(root); {
	case declared == "" && threeKana.Match(decoded):
		return errors.New("it declares no charset and its text would be garbled: state the source's charset, such as shift_jis or euc-jp")
	case declared == "", declared == defaultCharset, strings.HasPrefix(declared, "utf-"):
		return nil
	default:
		return fmt.Errorf("it declares the charset %[1]s after its first 1,024 bytes, which is too late, "+
			"and its text would be garbled: state %[1]s as the source's charset", declared)
	}
}

func declaredCharset(root *html.Node) string {
	for node := range root.Descendants() {
		if node.DataAtom != atom.Meta {
			continue
		}
		_, parameters, _ := mime.ParseMediaType(attribute(node, "content"))
		if _, name := charset.Lookup(cmp.Or(attribute(node, "charset"), parameters["charset"])); name != "" {
			return name
		}
	}
	return ""
}

// showYenSigns does what browsers do in Japanese charsets, where the byte 0x5C is a backslash to scripts and ¥ to readers.
func showYenSigns(root *html.Node, charsetName string) {
	if charsetName != "shift_jis" && charsetName != "euc-jp" && charsetName != "iso-2022-jp" {
		return
	}
	for node := range root.Descendants() {
		if node.Type == html.TextNode && !isUnreadable(node.Parent) {
			node.Data = strings.ReplaceAll(node.Data, `\`, "¥")
		}
	}
}
