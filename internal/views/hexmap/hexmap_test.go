package hexmap

import (
	"math"
	"slices"
	"strings"
	"testing"

	"stagger/internal/rules/hex"
)

func disc(radius int) []hex.Hex { return hex.Shape{Radius: radius}.Hexes().List() }

func TestAnOutlineHasOneLoopForEachBorder(t *testing.T) {
	ring := slices.DeleteFunc(disc(1), func(h hex.Hex) bool { return h == hex.Hex{} })
	for name, c := range map[string]struct {
		hexes []hex.Hex
		loops int
	}{"a whole map": {disc(30), 1}, "a ring": {ring, 2}, "two apart": {[]hex.Hex{{0, 0}, {2, 0}}, 2}, "none": {nil, 0}} {
		if loops := strings.Count(outline(c.hexes), "z"); loops != c.loops {
			t.Errorf("%s has %d loops, want %d", name, loops, c.loops)
		}
	}
	if have, want := outline([]hex.Hex{{1, 0}}), "M78 15l 0-30-26-15-26 15 0 30 26 15z"; have != want {
		t.Errorf("one hex is %q, want %q", have, want)
	}
}

func TestEachPatchIsLabelledOnceInItsMiddle(t *testing.T) {
	have := middles([]hex.Hex{{0, 0}, {1, 0}, {2, 0}, {5, 5}})
	if want := []hex.Hex{{1, 0}, {5, 5}}; !slices.Equal(have, want) {
		t.Errorf("labels at %v, want %v", have, want)
	}
}

func TestTokensThatShareAHexStayInItAndApart(t *testing.T) {
	const discRadius, slack = 19, 0.01
	for n := 2; n <= 12; n++ {
		for i := range n {
			x, y, scale := spot(i, n)
			nextX, nextY, _ := spot(i+1, n)
			if math.Hypot(x, y)+scale*discRadius > 30 || math.Hypot(nextX-x, nextY-y)+slack < 2*scale*discRadius {
				t.Errorf("token %d of %d is at (%.1f, %.1f) with scale %.2f", i, n, x, y, scale)
			}
		}
	}
}

func TestAShortenedNameKeepsItsNumber(t *testing.T) {
	for name, want := range map[string][2]string{
		"Brannoc": {"Br", "Brannoc"}, "tam reed": {"TR", "tam reed"}, "Hobgoblin captain 12": {"HC12", "captain 12"}, "Hobgoblins 12": {"H12", "Hobgob… 12"},
		"Éowyn the Fair": {"ÉT", "Éowyn the…"}, "7": {"7", "7"},
	} {
		if have := [2]string{Initials(name), caption(name)}; have != want {
			t.Errorf("%s is drawn as %q, want %q", name, have, want)
		}
	}
}

func TestNoTwoTokensHaveTheSameInitials(t *testing.T) {
	var tokens []Token
	for _, name := range []string{"Goblin 1", "Goblin archer 1", "Ghoul 1", "Ghast 1", "Goblin 2", "Mara", "Marek", "G 1"} {
		tokens = append(tokens, Token{Name: name})
	}
	want := []string{"G1", "GA1", "Gh1", "Ga1", "G2", "Ma", "Mr", "G′1"}
	if have := distinctInitials(tokens); !slices.Equal(have, want) {
		t.Errorf("the discs say %q, want %q", have, want)
	}
}
