package engine

import (
	crand "crypto/rand"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"strconv"
)

// Seed is 128 bits that fix all of a game's chance.
type Seed struct{ high, low uint64 }

// SeedOf is the seed that a person's number stands for.
func SeedOf(number uint64) Seed { return Seed{low: number} }

// RandomSeed is a seed that nobody can guess.
func RandomSeed() Seed {
	var random [16]byte
	_, _ = crand.Read(random[:]) // documented never to fail
	return seedFromBytes(random[:])
}

func seedFromBytes(b []byte) Seed {
	return Seed{binary.BigEndian.Uint64(b), binary.BigEndian.Uint64(b[8:])}
}

// Derive gives the nth of a family of unrelated seeds.
func (s Seed) Derive(n uint64) Seed {
	high := scramble(s.high ^ scramble(n))
	low := scramble(s.low + high)
	return Seed{scramble(high ^ low), low}
}

// scramble is SplitMix64's output function: close inputs give unrelated outputs.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

func (s Seed) String() string {
	if s.high == 0 {
		return strconv.FormatUint(s.low, 10)
	}
	return fmt.Sprintf("%016x%016x", s.high, s.low)
}

// MarshalText writes a small seed as a number and any other as 32 hex digits.
func (s Seed) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads either form.
func (s *Seed) UnmarshalText(text []byte) error {
	if b, err := hex.DecodeString(string(text)); err == nil && len(b) == 16 {
		*s = seedFromBytes(b)
		return nil
	}
	number, err := strconv.ParseUint(string(text), 10, 64)
	if err != nil {
		return fmt.Errorf("the seed %q is neither a whole number from 0 up nor 32 hex digits", text)
	}
	*s = SeedOf(number)
	return nil
}

// UnmarshalJSON also takes a bare number.
func (s *Seed) UnmarshalJSON(data []byte) error {
	if text, err := strconv.Unquote(string(data)); err == nil {
		data = []byte(text)
	}
	return s.UnmarshalText(data)
}

// Rand is a random generator that is a plain value, so a state can hold it.
type Rand struct{ pcg rand.PCG }

// NewRand starts a generator.
func NewRand(seed Seed) (r Rand) {
	seed = seed.Derive(0)
	r.pcg.Seed(seed.high, seed.low)
	return r
}

// IntN returns a number in [0, n). Its bias, under n in 2^64, cannot be measured.
// The method is fixed here because saved games depend on it.
func (r *Rand) IntN(n int) int {
	high, _ := bits.Mul64(r.pcg.Uint64(), uint64(n))
	return int(high)
}

// Split starts a new generator from this one's output.
func (r *Rand) Split() Rand { return NewRand(Seed{r.pcg.Uint64(), r.pcg.Uint64()}) }

// MarshalText writes the generator's position.
func (r Rand) MarshalText() ([]byte, error) {
	position, err := r.pcg.MarshalBinary()
	return hex.AppendEncode(nil, position), err
}

// UnmarshalText reads what MarshalText writes.
func (r *Rand) UnmarshalText(text []byte) error {
	position, err := hex.AppendDecode(nil, text)
	if err != nil {
		return err
	}
	return r.pcg.UnmarshalBinary(position)
}
