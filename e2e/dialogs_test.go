package e2e

import (
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
)

func TestAnOldHitIsCorrected(t *testing.T) {
	t.Parallel()
	f, gm := demo(t, "adnd")
	gm.write("orc > ysolde 7\nnext\npip 2\n")
	gm.click("#entries li:has(+ li + #older) .change")
	gm.focused("#fix-damage")
	gm.write("3")
	gm.sees("#changes :: Ysolde is no longer stunned.")
	gm.sees("#outlook :: 2 later actions")
	f.WantState("Ysolde", "hp", "11")

	gm.click("#apply-correction")
	gm.gone("#dialog dialog")
	gm.sees("#log :: The GM corrected")
	f.WantState("Ysolde", "hp", "15")
	f.WantState("Pip", "hp", "11")
	gm.click("#undo :: Correction")
	f.WantState("Ysolde", "stunned", "true")
}

func TestACorrectionTakesANewRollAndAnOverruling(t *testing.T) {
	t.Parallel()
	f, gm := demo(t, "adnd")
	gm.write("cat 2\n")
	gm.press(input.AltLeft, input.KeyC)
	gm.focused("#fix-damage")
	gm.write("9")
	gm.fill("#fix-question input", "3")
	gm.press(input.Enter)
	gm.sees("#outlook :: Loses bite")
	gm.fill(`[name^="f.over.wound"]`, "2")
	gm.sees("#changes :: bleeds 2")
	gm.click("#apply-correction")
	gm.sees("#log :: Overruled by the GM")
	f.WantState("Moor cat", "attacks_left", `["left claw","right claw"]`)
}

func TestAWholeSheetIsEnteredAndEdited(t *testing.T) {
	t.Parallel()
	f, gm := demo(t, "adnd")
	gm.fill("#add-name", "2 owlbears")
	gm.click("#whole-sheet")
	gm.fill("#sheet-max_hp", "5d8+2")
	gm.fill("#sheet-attacks-0-name", "claw")
	gm.click(`[data-rows="f.attacks"] [data-add-row]`)
	gm.write("beak")
	gm.fill("#sheet-attacks-1-damage", "2d")
	gm.fill("#sheet-ac", "five")
	gm.press(input.Enter)
	gm.sees("#sheet-ac-problem :: “five” is not a whole number")
	gm.focused("#sheet-ac")
	gm.fill("#sheet-ac", "5")
	gm.press(input.Enter)
	gm.gone("#dialog dialog")
	f.WantState("Owlbear 2", "attacks_left", `["claw","beak"]`)

	gm.click(row("Owlbear 2"))
	gm.click("#edit")
	gm.write("Grandmother\n")
	gm.sees(row("Grandmother"))
}

func TestADialogOpensThoughTheScreenIsRedrawnFirst(t *testing.T) {
	t.Parallel()
	f, gm := demo(t, "adnd")
	resume := stallOnly(t, f, func(path string) bool { return strings.Contains(path, "/dialogs/") })
	gm.clickAhead("#share")
	f.Act("hit", "target", "Pip", "damage", "2")
	gm.sees("#log :: Pip takes 2")
	resume()
	gm.sees("#players-link")
}

func TestALatePreviewDoesNotBringBackAClosedDialog(t *testing.T) {
	t.Parallel()
	f, gm := demo(t, "adnd")
	gm.write("pip 2\n")
	gm.press(input.AltLeft, input.KeyC)
	gm.focused("#fix-damage")
	resume := stall(t, f)
	gm.typeAhead("1")
	gm.sees("#correction.htmx-request")
	gm.clickAhead("#dialog [data-close]")
	gm.gone("#dialog dialog")
	resume()
	gm.click("#next")
	gm.sees("#turn :: Foes")
	if read[bool](gm, `Boolean(find("#dialog dialog") || !find("#screen"))`) {
		t.Error("the preview was drawn")
	}
}

func TestTheScreenGoesOnAfterADialogIsClosedBeforeItsReply(t *testing.T) {
	t.Parallel()
	f, gm := demo(t, "adnd")
	gm.click(row("Pip"))
	gm.click("#edit")
	resume := stall(t, f)
	gm.typeAhead("Pippin\n")
	gm.clickAhead("#dialog [data-close]")
	gm.until(`!find("#dialog dialog")`)
	resume()
	gm.sees(row("Pippin"))
	gm.sees("#terrain .drop")
	gm.click("#next")
	gm.sees("#turn :: Foes")
}

func TestAnAddedRowDoesNotTakeOverTheTicksOfTheRowAbove(t *testing.T) {
	t.Parallel()
	_, gm := demo(t, "gurps")
	gm.click("#whole-sheet")
	gm.click(`[data-rows="f.weapons"] summary`)
	gm.click("#sheet-weapons-0-natural")
	gm.click(`[data-rows="f.weapons"] [data-add-row]`)
	gm.sees("#sheet-weapons-1-natural:not(:checked)")
	gm.sees("#sheet-weapons-1-ready:checked")
}
