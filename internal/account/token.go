package account

import (
	"crypto/rand"
	"crypto/sha256"
)

// newToken returns a secret for its holder and the digest to store, so that a
// copy of the database opens neither a session nor the set-up page.
func newToken() (token string, stored []byte) {
	token = rand.Text()
	return token, digest(token)
}

func digest(token string) []byte {
	sum := sha256.Sum256([]byte(token))
	return sum[:]
}
