package trial

import (
	"regexp"
	"slices"
	"strings"

	"github.com/lair/lair/internal/content"
	"github.com/lair/lair/internal/pack"
)

// subject is an entry that a pack adds or changes.
type subject struct {
	path, id string
	// effects are the names under which coverage counts it.
	effects []*effect
	// survived counts the games in which it took effect, and which ended well.
	survived int
	// orphan marks an added entry that nothing names, in a list whose entries are mostly put in play by name.
	orphan bool
}

type effect struct {
	name string
	of   *subject
	seen bool
}

// looks are the keys whose change cannot alter a game.
var looks = []string{"name", "text", "source", "number", "sprite", "summary", "about"}

// survey is what the packs did to a content.
type survey struct {
	root     *content.Node
	subjects []*subject
	// paths gives every entry of the content that has an id.
	paths map[string][]string
	// touched holds the ids of the entries that a pack changed, at any depth, and of those that refer to them.
	touched map[string]bool
	effects map[string]*effect
	// byName keeps mostlyNamed's answers.
	byName map[*content.Node]bool
}

func newSurvey(text []byte) *survey {
	root, _ := content.Parse("", text) // the game has loaded it
	s := &survey{root: root, paths: map[string][]string{}, touched: map[string]bool{}, effects: map[string]*effect{}, byName: map[*content.Node]bool{}}
	root.Drop(root.Get(content.PacksSection))
	root.Drop(root.Get(content.SpritesSection))
	eachEntry(root, "", func(id, path string) { s.paths[id] = append(s.paths[id], path) })
	for _, summary := range pack.Applied(text) {
		for _, change := range summary.Changes {
			s.note(change)
		}
	}
	s.spread()
	return s
}

// eachEntry visits the mappings with an id at and below a node.
func eachEntry(node *content.Node, path string, visit func(id, path string)) {
	if id := node.Word("id"); id != "" {
		visit(id, path)
	}
	for i, child := range node.Children {
		eachEntry(child, content.Below(path, node.Step(i)), visit)
	}
}

func (s *survey) note(change pack.Change) {
	if slices.Contains(looks, change.Field) {
		return
	}
	way, whole := s.root.Find(change.Path)
	for _, node := range way {
		if id := node.Word("id"); id != "" {
			s.touched[id] = true
		}
	}
	add := func(id, path string) {
		if id != "" && !slices.ContainsFunc(s.subjects, func(known *subject) bool { return known.path == path }) {
			s.subjects, s.touched[id] = append(s.subjects, &subject{path: path, id: id}), true
		}
	}
	switch entry := way[len(way)-1]; {
	case !whole: // it has been removed
	case change.Kind == pack.Added:
		first := len(s.subjects)
		if eachEntry(entry, change.Path, add); len(way) == 3 && len(s.subjects) > first && s.subjects[first].path == change.Path {
			s.subjects[first].orphan = !s.isNamed(entry) && s.mostlyNamed(way[1])
		}
	default:
		add(entry.Word("id"), change.Path)
	}
}

// isNamed reports whether anything but an entry itself has its id for a value or a key.
func (s *survey) isNamed(entry *content.Node) bool {
	id := entry.Word("id")
	var names func(*content.Node) bool
	names = func(node *content.Node) bool {
		return node != entry && node.Key != "id" && (node.Text == id || node.Key == id || slices.ContainsFunc(node.Children, names))
	}
	return names(s.root)
}

func (s *survey) mostlyNamed(section *content.Node) bool {
	if _, known := s.byName[section]; !known {
		others := slices.DeleteFunc(slices.Clone(section.Children), func(entry *content.Node) bool { return entry.Word("source") == "pack" })
		count := len(others)
		s.byName[section] = 2*len(slices.DeleteFunc(others, s.isNamed)) < count
	}
	return s.byName[section]
}

// spread marks the entries that refer to a touched one, as a scenario does to its boss, and that to its cards.
func (s *survey) spread() {
	for more := true; more; {
		more = false
		for _, section := range s.root.Children {
			for _, entry := range section.Children {
				if id := entry.Word("id"); id != "" && !s.touched[id] && s.cites(entry) {
					s.touched[id], more = true, true
				}
			}
		}
	}
}

func (s *survey) cites(node *content.Node) bool {
	isWord := node.Text != "" && (node.Text[0] < '0' || node.Text[0] > '9')
	return isWord && s.touched[node.Text] || slices.ContainsFunc(node.Children, s.cites)
}

var numbered = regexp.MustCompile(`-\d+$`)

// effect finds the subject, if any, that a name of the form KIND/ID or KIND/ID-N counts.
func (s *survey) effect(name string) *effect {
	if known, met := s.effects[name]; met {
		return known
	}
	kind, id, _ := strings.Cut(name, "/")
	if s.paths[id] == nil {
		id = numbered.ReplaceAllString(id, "")
	}
	// Of entries that share an id, the name is about the one whose list is called after its kind.
	paths := slices.DeleteFunc(slices.Clone(s.paths[id]), func(path string) bool { return !strings.Contains(strings.TrimSuffix(path, id), kind) })
	if len(paths) == 0 {
		paths = s.paths[id]
	}
	s.effects[name] = nil
	if at := slices.IndexFunc(s.subjects, func(sub *subject) bool { return slices.Contains(paths, sub.path) }); at >= 0 {
		s.effects[name] = &effect{name: name, of: s.subjects[at]}
		s.subjects[at].effects = append(s.subjects[at].effects, s.effects[name])
	}
	return s.effects[name]
}
