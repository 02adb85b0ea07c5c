package layout

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const listing = "testdata/api.txt"

// The listing holds the names that the manual and its examples show. Any other may change.
func TestThePromisedNamesStand(t *testing.T) {
	var exported []string
	for path, p := range packages(t) {
		if p.IsCommand() || slices.Contains(strings.Split(path, "/"), "internal") {
			continue
		}
		for _, name := range p.GoFiles {
			file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(p.Dir, name), nil, parser.SkipObjectResolution)
			if err != nil {
				t.Fatal(err)
			}
			for _, line := range declared(file) {
				exported = append(exported, path+": "+line)
			}
		}
	}
	data, err := os.ReadFile(listing)
	if err != nil {
		t.Fatal(err)
	}
	listed := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })
	for _, line := range listed {
		if !slices.Contains(exported, line) {
			t.Errorf("promised, but gone or changed: %s", line)
		}
	}
}

// declared lists a file's exported names, a line each, with their types.
func declared(file *ast.File) (lines []string) {
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			receiver := ""
			if decl.Recv != nil {
				receiver = types.ExprString(decl.Recv.List[0].Type) + "."
			}
			if name := receiver + decl.Name.Name; decl.Name.IsExported() && ast.IsExported(strings.TrimPrefix(name, "*")) {
				lines = append(lines, "func "+name+signature(decl.Type))
			}
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				lines = append(lines, specified(decl.Tok, spec)...)
			}
		}
	}
	return lines
}

func specified(kind token.Token, spec ast.Spec) (lines []string) {
	switch spec := spec.(type) {
	case *ast.ValueSpec:
		for _, name := range spec.Names {
			if name.IsExported() {
				lines = append(lines, kind.String()+" "+name.Name)
			}
		}
	case *ast.TypeSpec:
		if !spec.Name.IsExported() {
			return nil
		}
		record, ok := spec.Type.(*ast.StructType)
		if !ok {
			return []string{"type " + spec.Name.Name + " " + types.ExprString(spec.Type)}
		}
		lines = append(lines, "type "+spec.Name.Name+" struct")
		for _, field := range record.Fields.List {
			typ := types.ExprString(field.Type)
			if len(field.Names) == 0 && ast.IsExported(typ[strings.LastIndexAny(typ, ".*")+1:]) {
				lines = append(lines, "field "+spec.Name.Name+" embeds "+typ)
			}
			for _, name := range field.Names {
				if name.IsExported() {
					lines = append(lines, "field "+spec.Name.Name+"."+name.Name+" "+typ)
				}
			}
		}
	}
	return lines
}

// signature leaves out the names of parameters, which callers cannot depend on.
func signature(f *ast.FuncType) string {
	list := func(fields *ast.FieldList) string {
		var each []string
		if fields != nil {
			for _, field := range fields.List {
				each = append(each, slices.Repeat([]string{types.ExprString(field.Type)}, max(len(field.Names), 1))...)
			}
		}
		return "(" + strings.Join(each, ", ") + ")"
	}
	return strings.TrimSuffix(list(f.Params)+" "+list(f.Results), " ()")
}
