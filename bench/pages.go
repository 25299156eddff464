package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"time"
)

const (
	pageCount      = 5000
	entryCount     = 5000
	encounterCount = 500
	pageSamples    = 40
)

// A scribe writes prose whose words are as uneven in their use as a language's.
type scribe struct {
	random *rand.Rand
	rank   *rand.Zipf
}

func newScribe() scribe {
	random := rand.New(rand.NewPCG(1, 2))
	return scribe{random, rand.NewZipf(random, 1.1, 2, 20_000)}
}

// wordAt makes the word of a rank. The commonest is "kara", which is in nearly every text.
func wordAt(rank int) (word string) {
	syllables := strings.Fields("ra ka mor el din tha gul ven or shi bar um lo ste fen ig")
	for rank += len(syllables); rank > 0; rank /= len(syllables) {
		word = syllables[rank%len(syllables)] + word
	}
	return word
}

func titleAt(number int) string { return fmt.Sprint(wordAt(number%700), " ", wordAt(1000+number)) }

// text is about 1,200 bytes, with a secret and three links. One of those is always to the first page.
func (s scribe) text() string {
	var b strings.Builder
	for i := range 150 {
		b.WriteString(wordAt(int(s.rank.Uint64())) + " ")
		if i%75 == 40 {
			fmt.Fprintf(&b, "[[%s]].\n\n", titleAt(s.random.IntN(pageCount)))
		}
	}
	return fmt.Sprintf("%s%%%%A **secret**.%%%% See [[%s]].", &b, titleAt(0))
}

// vault has the pages and the entries, and shares half of each.
func (s scribe) vault(to io.Writer) {
	archive := zip.NewWriter(to)
	for i := range pageCount {
		note := must(archive.Create(titleAt(i) + ".md"))
		must(fmt.Fprintf(note, "---\nkind: place\ntags: [%s]\nshared: %t\n---\n%s", wordAt(i%200), i%2 == 0, s.text()))
	}
	for i := range entryCount {
		note := must(archive.Create(fmt.Sprintf("Journal/%05d.md", i)))
		must(fmt.Fprintf(note, "---\nkind: journal\nday: %d\ntitle: %s\nshared: %t\n---\n%s", 1+i/5, wordAt(i), i%2 == 0, s.text()))
	}
	check(archive.Close())
}

// importVault makes a campaign of a large vault, and returns its address.
func (g *gm) importVault(s scribe) (campaign string) {
	campaign = g.post("/campaigns", "f.name", "Library", "f.system", "adnd")
	var vault bytes.Buffer
	s.vault(&vault)
	preview := string(g.sendFile(campaign+"/vault", vault.Bytes()))
	g.post(campaign+"/vault/import", "upload", find(`name="upload" value="(\w+)"`, preview))
	return campaign
}

// newLibrary makes a long campaign, and returns its address.
func (g *gm) newLibrary() (campaign string) {
	s := newScribe()
	campaign = g.importVault(s)
	for i := range encounterCount {
		fight := g.post(campaign+"/fights", "f.name", "Fight at "+wordAt(i))
		g.post(fight+"/room", "f.place", titleAt(i%50), "f.body", s.text())
	}
	return campaign
}

func measurePages(r report, floor *process, binary, folder string) {
	g := startStagger(binary, filepath.Join(folder, "pages"))
	defer g.stop()
	campaign := g.newLibrary()
	link := (&fight{gm: g, campaign: campaign}).link()
	hub := "/page?title=" + strings.ReplaceAll(titleAt(0), " ", "+")
	groups := []struct {
		name  string
		paths []string
	}{
		{"A search, the slowest", under(campaign+"/search?q=", "k", "kar", "kara", "kara+kaka", "secret", wordAt(3000), "nowhere")},
		{"A search for two half-typed words", under(campaign+"/search?q=", "kar+kak")},
		{"A player's search, the slowest", under(link+"/search?q=", "k", "kara", "see", wordAt(3000), wordAt(900))},
		{"Completing a link, the slowest", under(campaign+"/titles?q=", "", "k", "kara")},
		{"A page, and one with 10,000 mentions, the slowest", append(under(campaign, "/pages/1", hub), link+hub)},
		{"A list, the slowest", append(
			under(campaign, "", "?page=20", "/pages", "/pages?page=100", "/pages?tag=kara", "/journal", "/journal?before=4900"),
			under(link, "/pages", "/journal", "/journal?before=2400")...,
		)},
	}
	largest := 0
	for _, group := range groups {
		requests := []func() time.Duration{floor.commit}
		for _, path := range group.paths {
			requests = append(requests, func() time.Duration {
				began := time.Now()
				g.send(path, nil)
				largest = max(largest, len(g.reply))
				return time.Since(began)
			})
		}
		t := interleave(pageSamples, requests...)
		var slowest time.Duration
		for _, one := range t[1:] {
			slowest = max(slowest, one.median())
		}
		r.ratio(group.name, slowest, t[0].median(), "the floor's", 10)
	}
	for _, path := range under(campaign, "/party", "/bestiary", "/powers", "/import") {
		g.send(path, nil)
		largest = max(largest, len(g.reply))
	}
	r.amount("The largest page of a long campaign", float64(largest)/1000, 0, "KB", 200)
}

func under(start string, tails ...string) (paths []string) {
	for _, tail := range tails {
		paths = append(paths, start+tail)
	}
	return paths
}
