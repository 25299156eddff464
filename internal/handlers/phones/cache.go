package phones

import (
	"context"
	"fmt"
	"sync"

	"github.com/a-h/templ"
	lru "github.com/hashicorp/golang-lru/v2"

	"stagger/internal/app"
	"stagger/internal/app/players"
	"stagger/internal/handlers/web"
	"stagger/internal/live"
	"stagger/internal/rules"
	"stagger/internal/views/player"
)

const campaignsCached = 16

// pageCache lets fifty phones share one reading of a campaign, and those with the same characters one rendering.
// Each campaign has its own entry and its own lock, so none waits for another, or is redrawn because another changed.
type pageCache struct {
	app    *app.App
	byLink *lru.Cache[string, *cachedTable]
}

type cachedTable struct {
	mu       sync.Mutex
	table    players.Table
	read     live.Moment
	rendered map[string]string // by audience
}

// A livePart is the part of a player's page that its stream replaces.
type livePart struct {
	campaignID int64
	campaign   string
	html       string
	seated     bool // its phone holds a character
}

func newPageCache(a *app.App) *pageCache {
	byLink, _ := lru.New[string, *cachedTable](campaignsCached) // fails only for a size below 1
	return &pageCache{a, byLink}
}

// use lends out a link's entry, up to date and locked. A link that opens nothing takes no place in the cache.
func (c *pageCache) use(ctx context.Context, link string, work func(entry *cachedTable) error) error {
	entry, cached := c.byLink.Get(link)
	if !cached {
		entry = &cachedTable{}
	}
	entry.mu.Lock()
	defer entry.mu.Unlock()
	if !cached || c.app.Live.ChangedSince(entry.table.CampaignID, entry.read) {
		now := c.app.Live.Now()
		table, err := players.ReadTable(ctx, c.app, link)
		if err != nil {
			return err
		}
		entry.table, entry.read, entry.rendered = table, now, map[string]string{}
		c.byLink.ContainsOrAdd(link, entry)
	}
	return work(entry)
}

// draw renders what one audience sees, unless that has been done since the last change.
func (t *cachedTable) draw(ctx context.Context, audience string, part func() (templ.Component, error)) (string, error) {
	if html, ok := t.rendered[audience]; ok {
		return html, nil
	}
	component, err := part()
	if err != nil {
		return "", err
	}
	html, err := toHTML(ctx, component)
	if err == nil {
		t.rendered[audience] = html
	}
	return html, err
}

// toHTML goes on when its request ends, since other phones are waiting for the same text.
func toHTML(ctx context.Context, component templ.Component) (string, error) {
	html, err := templ.ToGoHTML(context.WithoutCancel(ctx), component)
	return string(html), err
}

// livePart draws what a device sees through a link. The table display has no device.
func (c *pageCache) livePart(ctx context.Context, link, device string, display bool) (part livePart, err error) {
	err = c.use(ctx, link, func(entry *cachedTable) error {
		held, audience, view := []rules.ID(nil), "display", player.Display
		if !display {
			held = entry.table.Held(device)
			audience, view = fmt.Sprint("phone ", held), player.Phone
		}
		part = livePart{campaignID: entry.table.CampaignID, campaign: entry.table.Campaign(), seated: len(held) > 0}
		part.html, err = entry.draw(
			ctx, audience,
			func() (templ.Component, error) { return view(entry.table.For(held)), nil },
		)
		return err
	})
	return part, err
}

// terrain draws the public terrain behind a link, if it is still of that version.
func (c *pageCache) terrain(ctx context.Context, link, version string) (html string, err error) {
	err = c.use(ctx, link, func(entry *cachedTable) error {
		html, err = entry.draw(
			ctx, "terrain "+version,
			func() (templ.Component, error) { return drawTerrain(entry.table, version) },
		)
		return err
	})
	return html, err
}

func drawTerrain(table players.Table, version string) (templ.Component, error) {
	terrain, current := table.Terrain(version)
	if !current {
		return nil, web.ErrOldTerrain
	}
	return player.Terrain(terrain), nil
}
