package main

import (
	"fmt"
	"html"
	"strconv"
	"strings"

	"stagger/internal/rules"
)

// sheetsCSV lists characters whose notes bring 2,000 of them near the limit on a file's size.
func sheetsCSV(name string, count int) []byte {
	s := newScribe()
	file := []byte("Name,Class,Level,HP,AC,Attacks,XP,Gold,Notes\n")
	for i := range count {
		notes := strings.ReplaceAll(fmt.Sprintf("%.1900s", s.text()+s.text()), `"`, "")
		file = fmt.Appendf(file, "%s %d,fighter,3,20,4,2 x claw 1d4; bite 1d8,3100,45,\"%s\"\n", name, i+1, notes)
	}
	return file
}

// importSheets previews a spreadsheet, and imports all of it.
func (g *gm) importSheets(campaign, into string, file []byte, count int) {
	preview := string(g.sendFile(campaign+"/import", file, "into", into))
	form := []string{"into", into, "shown", into}
	for _, name := range []string{"batch", "version"} {
		form = append(form, name, html.UnescapeString(find(`name="`+name+`" value="([^"]+)"`, preview)))
	}
	for place := range count {
		form = append(form, "take", strconv.Itoa(place))
	}
	g.post(campaign+"/import/apply", form...)
}

func (g *gm) readyToFillBestiary() (fill func()) {
	campaign := g.post("/campaigns", "f.name", "Benchmark", "f.system", "adnd")
	g.importSheets(campaign, "bestiary", sheetsCSV("Troll", 1000), 1000)
	g.importSheets(campaign, "bestiary", sheetsCSV("Ogre", rules.MaxDrafts-100), rules.MaxDrafts-100)
	file := sheetsCSV("Giant", rules.MaxDrafts)
	return func() { g.importSheets(campaign, "bestiary", file, rules.MaxDrafts) }
}

func (g *gm) readyToFillParty() (fill func()) {
	campaign := g.post("/campaigns", "f.name", "Benchmark", "f.system", "adnd")
	camp := find(`value="(\d+)"[^>]*>The party`, string(g.sendFile(campaign+"/import", sheetsCSV("Hero", 1))))
	file := sheetsCSV("Hero", rules.MaxCombatants)
	return func() { g.importSheets(campaign, camp, file, rules.MaxCombatants) }
}
