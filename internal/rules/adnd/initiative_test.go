package adnd_test

import "testing"

func TestInitiativeAddsOneTwoOrThreeForTheSidesBestDexterity(t *testing.T) {
	for dex, bonus := range map[int]int{3: 0, 15: 0, 16: 1, 17: 2, 18: 3, 19: 3} {
		f := fight(orc, mara, plus(osric, fill(`"dex": %d`, dex)))
		f.Play(t, fill(`{"do": "initiative", "rolls": {"initiative": [%d, 2]}}`, 1+bonus)).
			Says("The order is party and foes.")
		f.Play(t, fill(`{"do": "initiative", "rolls": {"initiative": [%d, 2]}}`, 3+bonus)).
			Says("The order is foes and party.")
	}
}

func TestOnlyTheSidesThatTieRollAgain(t *testing.T) {
	fight(mara, orc, `{"name": "Wolf", "side": "wolves", "hp": 9}`).Play(t,
		`{"do": "initiative", "rolls": {"initiative": [3, 5, 3]}, "waiting": "initiative"}`,
		`{"do": "initiative", "rolls": {"initiative": [3, 5, 3, 4, 4, 1, 6]}}`,
	).Says("The order is foes, wolves and party.", "Round 1: Foes")
}

func TestInitiativeIsRolledOnce(t *testing.T) {
	fight(mara, orc).
		Play(t, `{"do": "initiative", "first": "foes"}`, next, `{"do": "initiative", "outcome": "refused"}`).
		Says("Round 1: Foes", "Round 1: Party", "Initiative is rolled once")
}

func TestASurprisedSideLosesItsFirstTurnWhetherItGoesFirstOrLast(t *testing.T) {
	const stunned, free = `"expect": {"Orc": {"stunned": true}, "Mara": {"stunned": false}}`, `"expect": {"Orc": {"stunned": false}}`
	fight(mara, orc).
		Play(t, plus(`{"do": "initiative", "first": "foes", "surprised": "foes"}`, stunned), plus(next, free))
	fight(mara, orc).
		Play(t, plus(`{"do": "initiative", "first": "party", "surprised": "Foes"}`,
			stunned), plus(next, stunned), plus(next, free))
}

func TestSurpriseNeedsASideThatExists(t *testing.T) {
	fight(mara, orc).Play(t, `{"do": "surprise", "side": "elves", "outcome": "refused"}`).Says("no side called “elves”")
}
