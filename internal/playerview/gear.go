package playerview

// Gear is what a phone's characters hold, followed by the party's purse.
type Gear struct {
	Campaign string
	Holdings []Holding
}

// Holding is the coins and gear of one holder.
type Holding struct {
	Name, Value string
	Items       []Item
}

// Item is one line of a holding.
type Item struct{ Label, Price string }
