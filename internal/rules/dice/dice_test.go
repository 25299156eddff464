package dice_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"stagger/internal/rules/dice"
)

var understood = map[string]string{
	" 7 ": "7", "-2": "-2", "2D6 + 1": "2d6+1", "d20": "1d20", "2d": "2d6", "1d-1": "1d6-1", "d%": "1d100",
	"1d8 + 1d6 − 2": "1d8+1d6-2", "2d6-1d4": "2d6-1d4", "3d6 × 10": "3d6x10", "1+d4": "1d4+1", "2dx1": "2d6",
	"1-6": "1d6", "1–10": "1d10", "2-7": "1d6+1", "2-8": "2d4", "3-18": "3d6", "3-6": "1d4+2",
	"4-14": "2d6+2", "1-3": "1d3", "0-99": "1d100-1", "3-12": "3d4",
	"1-8+2": "1d8+2", "2-8 - 1": "2d4-1", "10-2+3": "11", "1d6 + -1": "1d6-1", "4d6k3": "4d6kh3", "4d6 dl": "4d6kh3",
	"2d20kh": "2d20kh1", "2D20dh1+2": "2d20kl1+2", "2d6 / 2": "2d6/2", "1d8+2 Fire": "1d8+2 fire",
}

func TestDiceAreReadAsPeopleWriteThem(t *testing.T) {
	for text, want := range understood {
		if got, err := dice.Parse(text); err != nil || got.String() != want {
			t.Errorf("%q: got %v, %v; want %s", text, got, err, want)
		}
	}
}

func TestBadDiceAreRefusedWithTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		"": "like 2d6+1", "d": "like 2d6+1", "lots": "like 2d6+1", "2d6+": "like 2d6+1", "2d6 1": "like 2d6+1",
		"999999d999999": "1 to 100 dice", "0d6": "1 to 100 dice", "60d6+60d6": "1 to 100 dice",
		"1d0": "1 to 1000 sides", "1d99999999999999999999": "1 to 1000 sides", "6-1": "low to high",
		"1-99999": "at most 1000", "99999999999": "at most 100000", "2d6x0": "multiplier",
		"4d6kh5": "keep 1 to 4", "4d6dl4": "keep 1 to 4", "50d6kh3": "at most 10 dice", "2d6/0": "divisor",
		"2d6 half": "would change nothing", "3 goblins": "like 2d6+1",
		"d4+d6+d8+d10+d12": "groups", strings.Repeat("1+", 50): "too long",
	} {
		if _, err := dice.Parse(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want an error with %q", text, err, cause)
		}
	}
}

func TestMultipliedDiceShowOnlyMultiples(t *testing.T) {
	e, _ := dice.Parse("1d4x10")
	for total, want := range map[int]bool{0: false, 10: true, 15: false, 40: true, 50: false} {
		if e.CanShow(total) != want {
			t.Errorf("CanShow(%d) = %v", total, !want)
		}
	}
}

func FuzzParsedDiceSurviveWritingAndRollInRange(f *testing.F) {
	for text := range understood {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		e, err := dice.Parse(text)
		if err != nil {
			return
		}
		if again, err := dice.Parse(e.String()); err != nil || again != e {
			t.Fatalf("%q became %q, which reads as %v, %v", text, e, again, err)
		}
		random := rand.New(rand.NewPCG(1, 2))
		for range 50 {
			if total := e.Roll(random.IntN); !e.CanShow(total) {
				t.Fatalf("%s rolled %d", e, total)
			}
		}
	})
}

func TestChancesAreThoseOfCountingFaces(t *testing.T) {
	for text, want := range map[string]map[int]float64{
		"3d6":       {3: 1, 4: 3, 9: 25, 10: 27, 11: 27, 18: 1},
		"1d6-1d6+1": {-4: 6, 1: 36, 6: 6}, "1d6x10": {10: 36, 60: 36}, "4": {4: 216},
	} {
		e, _ := dice.Parse(text)
		sum := 0.0
		for _, chance := range e.Chances() {
			sum += chance.P
			if ways, listed := want[chance.Total]; listed && math.Abs(chance.P*216-ways) > 1e-9 ||
				!e.CanShow(chance.Total) {
				t.Errorf("%s gives %d in %v of 216", text, chance.Total, chance.P*216)
			}
		}
		if math.Abs(sum-1) > 1e-12 {
			t.Errorf("%s sums to %v", text, sum)
		}
	}
}

func TestTheChancesOfKeptAndDividedDiceAreThoseOfEveryThrow(t *testing.T) {
	for _, text := range []string{"4d6kh3", "3d6kl1+1d6", "1d6-3d6dl1", "2d6-2d6kl1/2", "4d6-9/3"} {
		e, err := dice.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		const throws = 6 * 6 * 6 * 6
		ways := map[int]float64{}
		for throw := range throws {
			ways[e.Roll(func(sides int) int {
				face := throw % sides
				throw /= sides
				return face
			})]++
		}
		chances := e.Chances()
		if len(chances) != len(ways) || chances[0].Total != e.Min() || chances[len(chances)-1].Total != e.Max() {
			t.Errorf("%s has the totals %v, want those of %v", text, chances, ways)
		}
		for _, chance := range chances {
			if math.Abs(chance.P*throws-ways[chance.Total]) > 1e-9 {
				t.Errorf("%s gives %d in %v throws, want %v", text, chance.Total, chance.P*throws, ways[chance.Total])
			}
		}
	}
}

func TestTheRightDiceAreKeptAndADivisorRoundsDown(t *testing.T) {
	for text, want := range map[string]int{"4d6kh3": 13, "4d6dl2": 11, "4d6kl1": 1, "4d6dh1": 8, "4d6+1/2": 7} {
		faces := []int{2, 6, 1, 5}
		e, _ := dice.Parse(text)
		got := e.Roll(func(int) int {
			face := faces[0]
			faces = faces[1:]
			return face - 1
		})
		if got != want {
			t.Errorf("%s came to %d, want %d", text, got, want)
		}
	}
}
