package fightscreen

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"stagger/internal/rules"
)

// smallestBand is how many like combatants it takes to be worth a heading of their own.
const smallestBand = 3

// A band is the combatants of one side whose names differ only in their numbers. Anyone else is a band of one.
type band struct {
	name string
	rows []*row
}

// bandsOf gathers rows into bands, each in the place of its first member.
func bandsOf(rows []*row) (bands []band) {
	places := map[[2]string]int{}
	for _, r := range rows {
		key := [2]string{r.Side, r.base}
		place, known := places[key]
		switch {
		case r.number == 0:
			bands = append(bands, band{r.Name, []*row{r}})
		case known:
			bands[place].rows = append(bands[place].rows, r)
		default:
			places[key] = len(bands)
			bands = append(bands, band{r.base, []*row{r}})
		}
	}
	return bands
}

func (b band) folds() bool { return len(b.rows) >= smallestBand }

func (b band) id() string { return strconv.Itoa(int(b.rows[0].ID)) }

func (b band) label() string {
	if len(b.rows) == 1 {
		return b.rows[0].Name
	}
	return fmt.Sprintf("%s ×%d", b.name, len(b.rows))
}

func keep(rows []*row, wanted func(*row) bool) []*row {
	return slices.DeleteFunc(slices.Clone(rows), func(r *row) bool { return !wanted(r) })
}

// ids lists combatants as the scripts read them.
func ids(rows []*row) string {
	all := make([]string, len(rows))
	for i, r := range rows {
		all[i] = strconv.Itoa(int(r.ID))
	}
	return strings.Join(all, " ")
}

// inSight are those whom a click on their side or band targets. It leaves out the hidden, unless all are.
func inSight(rows []*row) []*row {
	rows = keep(rows, func(r *row) bool { return !r.out() })
	if seen := keep(rows, func(r *row) bool { return !r.Hidden }); len(seen) > 0 {
		return seen
	}
	return rows
}

// enemiesOf are those whom a side attacks unless the GM says otherwise.
func (s *Screen) enemiesOf(side string) []*row {
	others := keep(s.rows, func(r *row) bool { return r.Side != side && !r.Hidden && !r.out() })
	if players := keep(others, func(r *row) bool { return r.Player }); len(players) > 0 {
		return keep(others, func(r *row) bool { return r.Side == players[0].Side })
	}
	return others
}

// nameAll names some rows briefly: by their side if they are all of it, else by their bands.
func (s *Screen) nameAll(rows []*row) string {
	const mostNames = 4
	if len(rows) >= smallestBand {
		side := inSight(keep(s.rows, func(r *row) bool { return r.Side == rows[0].Side }))
		if ids(side) == ids(rows) {
			return rules.Capital(rows[0].Side)
		}
	}
	var names []string
	for _, b := range bandsOf(rows) {
		if b.folds() {
			names = append(names, b.label())
			continue
		}
		for _, r := range b.rows {
			names = append(names, r.Name)
		}
	}
	if len(names) > mostNames {
		return rules.Count(len(rows), "target")
	}
	return rules.And(names)
}

// nameEach names every one of some rows, with a band as its numbers: "Mara, Goblin 1, 2, 5".
func nameEach(rows []*row) string {
	var names []string
	for _, b := range bandsOf(rows) {
		names = append(names, b.rows[0].Name)
		for _, r := range b.rows[1:] {
			names = append(names, strconv.Itoa(r.number))
		}
	}
	return strings.Join(names, ", ")
}
