package chaos

import "stagger/internal/rules"

var spendChakraAction = rules.Action{
	Do: "spend_chakra", Label: "Spend Chakra", Rule: "chakra", Place: rules.PlaceWhenOK, Target: rules.One,
	Check: func(t *rules.Table, call rules.Call) {
		switch c := character(call.Target); {
		case c.Status != dying:
			t.Refuse("%s is %s, and Chakra buys time only for the dying.", c, c.Status)
		case c.Chakra == 0:
			t.Refuse("%s has no Chakra left.", c)
		}
	},
	Tailor: func(_ *rules.Fight, call rules.Call, form *rules.Form) {
		c := character(call.Target)
		if c == nil || c.Status != dying {
			return
		}
		form.Hints = []string{"dies " + c.deadline(), "one point buys an hour more"}
		if c.Chakra == 1 {
			form.Hints[1] = "the last point dooms"
		}
		if c.Bleeding > 0 {
			form.Hints = append(form.Hints, "the bleeding goes on")
		}
	},
	Run: func(t *rules.Table, call rules.Call) { spendChakra(t, character(call.Target)) },
}

// payChakra takes a point. It reports false if that was the last, and doomed them.
func payChakra(t *rules.Table, c *Character) bool {
	c.Chakra--
	t.Log("chakra", "%s spends a point of Chakra: %d → %d.", c, c.Chakra+1, c.Chakra).
		Numbers(c, "%s spends a point of Chakra.", c)
	if c.Chakra == 0 && t.Whether("doomed", c, "is doomed", true) {
		doom(t, c)
		return false
	}
	return true
}

// spendChakra buys an hour, which starts when any hour already bought runs out.
func spendChakra(t *rules.Table, c *Character) {
	if !payChakra(t, c) {
		return
	}
	c.RoundEnds, c.Bought = 0, c.Bought+rules.Hour
	t.Log("chakra", "That buys an hour: %s has %s to live.", c, rules.Seconds(c.Bought)).Tone(rules.ToneWarning).
		Numbers(c, "%s has %s to live.", c, rules.Seconds(c.Bought))
}

func useBoughtTime(t *rules.Table, c *Character, seconds int) {
	if c.Bought == 0 {
		return
	}
	c.Bought = max(c.Bought-seconds, 0)
	if c.Bought > 0 {
		return
	}
	if c.Chakra > 0 && t.Whether("more_chakra", c, "spends another point of Chakra as the hour ends", false) {
		spendChakra(t, c)
		return
	}
	timeRunsOut(t, c)
}
