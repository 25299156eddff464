package forms

import "github.com/a-h/templ"

// Attributes makes an element's attributes of name, value, name, value.
func Attributes(pairs ...string) templ.OrderedAttributes {
	attributes := make(templ.OrderedAttributes, len(pairs)/2)
	for i := range attributes {
		attributes[i].Key, attributes[i].Value = pairs[2*i], pairs[2*i+1]
	}
	return attributes
}

// PostsTo makes a form post to an address, through htmx or with scripts off.
func PostsTo(action string) templ.OrderedAttributes {
	return Attributes("method", "post", "action", action, "hx-post", action)
}

// IntoPage says where a reply goes on the GM's pages. The server answers with the whole page, and its main part is
// morphed in, so the other forms keep their drafts.
var IntoPage = Attributes("hx-target", "#page", "hx-select", "#page", "hx-swap", "morph", "hx-sync", "body:replace")
