package ui

import (
	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"
)

// Sprite is a decorative picture from an owner's art.
func Sprite(owner, name string, more ...g.Node) g.Node {
	return Img(Src(AssetURL(owner, name+".png")), Alt(""), Draggable("false"), g.Group(more))
}

func page(title, script string, games []string, body ...g.Node) g.Node {
	return Doctype(HTML(Lang("en"),
		Head(
			Meta(Charset("utf-8")),
			Meta(Name("viewport"), Content("width=device-width, initial-scale=1")),
			Meta(Name("color-scheme"), Content("dark")),
			TitleEl(g.Text(title)),
			Link(Rel("icon"), Href(AssetURL(Shell, "favicon.png"))),
			Script(Src(AssetURL(Shell, "styles.js"))), // not a module, which would run only after the first paint
			g.Map(append([]string{Shell}, games...), func(owner string) g.Node {
				return Link(Rel("stylesheet"), Href(AssetURL(owner, "style.css")))
			}),
			g.If(script != "", Script(Type("module"), Src(AssetURL(Shell, script)))),
		),
		Body(body...),
	))
}

func logo() g.Node {
	return A(Class("logo"), Href("/"), Img(Src(AssetURL(Shell, "logo.png")), Alt("Lair: back to the lobby")))
}

// ProblemPage says what went wrong and where to go next.
func ProblemPage(title, detail string) g.Node {
	return page(title+" · Lair", "", nil,
		Main(Class("lobby"),
			Header(Class("masthead"), logo()),
			Section(Class("panel problem"), H1(g.Text(title)), P(g.Text(detail)),
				A(Class("button primary"), Href("/"), g.Text("Go to the lobby")))))
}

func dialog(id, title string, content ...g.Node) g.Node {
	return Dialog(ID(id), Aria("labelledby", id+"-title"),
		Header(H2(ID(id+"-title"), g.Text(title)),
			Form(Method("dialog"), Button(Class("quiet"), g.Text("Close")))),
		g.Group(content))
}

func hidden(name, value string) g.Node { return Input(Type("hidden"), Name(name), Value(value)) }

func radio(name, value, label string, checked bool) g.Node {
	return Label(Class("segment"), Input(Class("unseen"), Type("radio"), Name(name), Value(value), g.If(checked, Checked())), g.Text(label))
}
