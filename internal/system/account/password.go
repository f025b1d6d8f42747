package account

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"runtime"
	"strings"
	"unicode/utf8"

	"golang.org/x/crypto/argon2"
)

// The length of a password is counted in characters.
const (
	MinPasswordLength = 8
	MaxPasswordLength = 256
)

// ErrPasswordLength refuses a password that is too short or too long.
var ErrPasswordLength = fmt.Errorf("a password needs %d to %d characters", MinPasswordLength, MaxPasswordLength)

// CheckPassword says whether a password may be set.
func CheckPassword(password string) error {
	if n := utf8.RuneCountInString(password); n < MinPasswordLength || n > MaxPasswordLength {
		return ErrPasswordLength
	}
	return nil
}

// cost is argon2id's work factor. Each hash records its own, so raising
// currentCost leaves stored passwords valid.
type cost struct {
	memoryKiB, passes uint32
	threads           uint8
}

var currentCost = cost{memoryKiB: 19 * 1024, passes: 2, threads: 1}

const (
	costFormat = "m=%d,t=%d,p=%d"
	keyBytes   = 32
)

// hashing bounds the memory that a flood of sign-ins can take.
var hashing = make(chan struct{}, runtime.GOMAXPROCS(0))

func (c cost) derive(password string, salt []byte) []byte {
	hashing <- struct{}{}
	defer func() { <-hashing }()
	return argon2.IDKey([]byte(password), salt, c.passes, c.memoryKiB, c.threads, keyBytes)
}

// hashPassword returns a salted hash in the PHC string format.
func hashPassword(password string) string {
	c, salt := currentCost, []byte(rand.Text())
	encode := base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf("$argon2id$v=%d$"+costFormat+"$%s$%s",
		argon2.Version, c.memoryKiB, c.passes, c.threads, encode(salt), encode(c.derive(password, salt)))
}

// passwordMatches takes as long for a missing or malformed hash as for a real
// one, so the time of a refusal does not tell which accounts exist.
func passwordMatches(hash, password string) bool {
	c, salt, key, ok := parseHash(hash)
	if !ok {
		currentCost.derive(password, nil)
		return false
	}
	return subtle.ConstantTimeCompare(c.derive(password, salt), key) == 1
}

func parseHash(hash string) (c cost, salt, key []byte, ok bool) {
	parts := strings.Split(hash, "$")
	if len(parts) != 6 || parts[1] != "argon2id" {
		return cost{}, nil, nil, false
	}
	_, costErr := fmt.Sscanf(parts[3], costFormat, &c.memoryKiB, &c.passes, &c.threads)
	salt, saltErr := base64.RawStdEncoding.DecodeString(parts[4])
	key, keyErr := base64.RawStdEncoding.DecodeString(parts[5])
	return c, salt, key, costErr == nil && saltErr == nil && keyErr == nil && c.passes > 0 && c.threads > 0
}
