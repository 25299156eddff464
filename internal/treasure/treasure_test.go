package treasure

import (
	"slices"
	"strings"
	"testing"

	"stagger/internal/rules"
)

var usual, _ = ReadCoinage(UsualRates, "gp")

var typed = map[string]string{
	"120 gp":                              "120 gp",
	"1,200 Gold Pieces, 30sp and 4 c.p.":  "1,200 gp, 30 sp and 4 cp",
	"- 40 gold\r\n\n* 2 GP; 1 copper":     "42 gp and 1 cp",
	"silver torc (200 gp)":                "silver torc (200 gp)",
	"gold ring worth 1,500 sp":            "gold ring (1,500 sp)",
	"3 rubies, 50 gp each\nruby (50 gp)":  "rubies ×4 (50 gp each)",
	"3x ruby (150 gp in all)":             "ruby ×3 (50 gp each)",
	"2 pearls @ 100 gp":                   "pearls ×2 (100 gp each)",
	"arrows x20; arrows (4); 1 arrow":     "arrows ×25",
	"10 ft pole; 50' rope; long sword +1": "10 ft pole, 50' rope and long sword +1",
	"2 +1 daggers":                        "+1 daggers ×2",
	"3 gold rings":                        "gold rings ×3",
	"crown with 3 gold leaves":            "crown with 3 gold leaves",
	"wand (12 charges)":                   "wand (12 charges)",
}

func TestTreasureIsReadAsItIsTyped(t *testing.T) {
	for text, want := range typed {
		if things, err := usual.Read(text); err != nil || rules.SayThings(things) != want {
			t.Errorf("%q gives %q (%v), want %q", text, rules.SayThings(things), err, want)
		}
	}
}

func TestWhatCouldBeReadInTwoWaysIsRefused(t *testing.T) {
	for want, texts := range map[string][]string{
		"“each” or “in all”":     {"3 rubies (150 gp)"},
		"does not divide":        {"3 rubies, 100 gp in all"},
		"a line of their own":    {"chest with 200 gp", "200 gp and a sword", "200 gp, torc", "gp", "sword, 20 gold and a map"},
		"one whole number":       {"2d6 gp", "2.5 gp", "1.200 gp", "1 200 gp", "10-60 sp", "-5 gp", "5k gp", "d4 gems"},
		"from 1 to 1,000,000,00": {"0 gp", "99999999999999999999 gp", "999999999 cp; 2 cp"},
	} {
		for _, text := range texts {
			if things, err := usual.Read(text); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%q gives %v (%v), want %q", text, things, err, want)
			}
		}
	}
}

func TestValuesAndSharesFollowTheCampaignsCoins(t *testing.T) {
	things, _ := usual.Read("8 cp; torc (300 pp); 101 gp; 2 sp")
	if got := usual.SayValue(things...); got != "1,601.14 gp" {
		t.Errorf("they are worth %s", got)
	}
	if got := rules.SayThings(Share(usual.Sorted(things), 3)); got != "33 gp and 2 cp" {
		t.Errorf("a third is %s", got)
	}
	dollars, problems := ReadCoinage("1 $", "gp")
	things, err := dollars.Read("$1,500; rifle ($900)")
	if problems != nil || err != nil || rules.SayThings(things) != "$1,500 and rifle ($900)" || dollars.SayValue(things...) != "$2,400" {
		t.Errorf("in dollars: %v, %v, %v", things, problems, err)
	}
	for _, rates := range []string{"gp = sp", "1 gp = 2 GP", "0 gp", "1 crown = 20 shillings"} {
		if _, problems := ReadCoinage(rates, "gp"); problems == nil {
			t.Errorf("%q is taken", rates)
		}
	}
}

func FuzzRead(f *testing.F) {
	for text := range typed {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		things, _ := usual.Read(text)
		if (rules.Home{Things: things}).Validate() != nil || slices.ContainsFunc(things, func(t rules.Thing) bool { return t.Count < 1 }) {
			t.Errorf("%q gives %v", text, things)
		}
	})
}
