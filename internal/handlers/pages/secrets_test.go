package pages_test

import (
	"fmt"
	"image/color"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"stagger/internal/picture"
	"stagger/internal/webtest"
)

// tellStory writes the same public story with or without secrets. It returns the pictures that it used.
func tellStory(h home, withSecrets bool) (pictures []string) {
	secret := func(text, otherwise string) string {
		if withSecrets {
			return text
		}
		return otherwise
	}
	open, covered, private := h.picture(10), h.picture(120), h.picture(240)
	lair := h.AddPicture(h.id, picture.ForMap, webtest.PlainPNG(30, 30, color.White)).Name
	for i := range 23 {
		if withSecrets {
			h.write(fmt.Sprint("Mill plot ", i), "mill mill vampire [[Mill]] ![](picture:"+private+")")
			h.entry("Mill plot", "vampire [[Mill]]", false)
		}
		h.share(fmt.Sprint("Farm ", i), "By the [[Mill]]"+secret(" %%of the vampire, mill mill%%", "")+".")
	}
	if withSecrets {
		h.write("Vampire", "")
		h.Post(h.share("Vampire mill", "[[Mill]]") + "/delete")
		h.Post(h.NewFight(h.id, "Vampire at the mill").Path("/room"), "f.place", "Mill pond", "f.body", "[[Mill]]")
	}
	stranger := h.write("Stranger", "")
	body := "Run by [[" + secret("Vampire", "Nothing") + "|a man]] and a [[Stranger]]. ![](picture:" + open + ") ![](picture:" + lair + ")" +
		secret("\n\n> [!secret]\n> A vampire of [[Farm 1]] ![](picture:"+covered+")", "") + "\n\nThe end."
	mill := h.write("Mill", body, "f.shared", "true", "f.tags", secret("vampire", ""), "f.aliases", secret("Vampire nest", ""),
		"f.properties", secret("owner: vampire", ""))
	h.entry("Night", "At the [[Mill]], a [[Stranger]]"+secret(" %%"+strings.Repeat("vampire ", 9000)+"%%", ""), true)
	h.entry("Day", "Calm", true)
	if withSecrets {
		h.edit(stranger, "f.title", "Vampire's thrall").Want(http.StatusOK)
	}
	h.Post(h.CampaignPath("/show"), "page", idOf(mill)).Want(http.StatusOK)
	return []string{open, covered, private, lair}
}

// Two campaigns that differ only in their secrets must give a player the same bytes, so order, counts and gaps tell nothing.
func TestSecretsChangeNothingThatAPlayerIsSent(t *testing.T) {
	plain := start(t)
	plotted := newHome(plain.Client)
	pictures := tellStory(plain, false)
	tellStory(plotted, true)
	paths := []string{"", "/table", "/journal", "/pages", "/notes", "/page?title=Mill&page=2", "/search?q=mill&page=2"}
	for _, word := range []string{"Mill", "Vampire", "Vampire nest", "Stranger", "Farm 1", "v", "man", "plot", "pond", "owner", ""} {
		word = url.QueryEscape(word)
		paths = append(paths, "/search?q="+word, "/titles?q="+word, "/page?title="+word)
	}
	for _, name := range pictures {
		paths = append(paths, "/pictures/"+name)
	}
	var replies [2][]string
	for i, h := range []home{plain, plotted} {
		phone := h.Phone("Mara")
		phone.Do(phone.Request(h.Link()+"/notes", webtest.Form("character", "mara", "body", "[[Vampire nest]] [[Vampire]] [[Mill]]")))
		for _, path := range paths {
			page := phone.Get(h.Link() + path)
			replies[i] = append(replies[i], fmt.Sprint(page.Status, strings.ReplaceAll(page.Body, h.Link(), "/p/link")))
		}
		mill := phone.Get(h.Link()+"/page?title=mill").Shows("article", "Run by a man and a Stranger.", "The end.").Shows("#mentions", "Farm 22")
		mill.Lacks("ampire", pictures[1])
		for j, name := range pictures {
			if served := phone.Get(h.Link()+"/pictures/"+name).Status == http.StatusOK; served != (j == 0) {
				t.Errorf("picture %d: served is %v", j, served)
			}
		}
	}
	for i, path := range paths {
		if replies[0][i] != replies[1][i] {
			t.Errorf("%s differs:\n%s\n%s", path, replies[0][i], replies[1][i])
		}
	}
}

func TestTheGMSeesJustWhatIsSecretMarked(t *testing.T) {
	h := start(t)
	page := h.Get(h.share("Mill", "Open %%hid *den* [[Inn]]%% open\n\n%%\n## Plot\n\n- a `spy`\n%%\n\n> [!gm] Trap\n\n> [!tip] Open"))
	wantText(t, page, "span.secret", "hid den Inn")
	wantText(t, page, "div.secret", "Plot a spy Trap")
	page.Shows(".written > blockquote", "Tip Open")
}

func TestAPlayersNotesAreForHerCharactersPhoneAlone(t *testing.T) {
	h := start(t)
	inn, notes := h.share("Inn", ""), h.Link()+"/notes"
	mara, osric := h.Phone("Mara"), h.Phone("Osric")
	save := func(phone *webtest.Client, revision, body string) webtest.Page {
		return phone.Do(phone.Request(notes, webtest.Form("character", "mara", "revision", revision, "body", body)))
	}
	save(mara, "0", "I robbed the [[Inn]]").Want(http.StatusOK).Shows("a.wiki", "Inn")
	save(mara, "0", "I robbed the [[Inn]]").Want(http.StatusOK)
	save(mara, "0", "An old tab").Want(http.StatusConflict).Shows("textarea", "An old tab").Shows(".written", "robbed")
	save(osric, "1", "Forged").Want(http.StatusForbidden).Shows("textarea", "Forged").Lacks("robbed")
	mara.Get(h.Link()+"/search?q=robbed").Shows(".hits", "your notes")
	osric.Get(h.Link()+"/search?q=robbed").Shows("#results", "Nothing")
	h.search("robbed").Shows(".results", "Nothing has")
	h.edit(inn, "f.title", "Tavern", "f.shared", "true")

	moved := h.Camp(h.ImportCampaign(h.Export(h.id)))
	moved.Phone("Mara").Get(moved.Link()+"/notes").Shows(".written", "I robbed the Tavern")
}
