package main

import (
	"context"
	"fmt"

	"tierproof/internal/catalog"
	"tierproof/internal/crawl"
)

type catalogCommand struct {
	Import catalogImportCommand `cmd:"" help:"Add or update the products of a YAML file, all or none."`
	Export catalogExportCommand `cmd:"" help:"Print the catalog as YAML."`
}

type catalogImportCommand struct {
	File string `arg:"" help:"The catalog, or - for standard input."`
}

func (c catalogImportCommand) Run(ctx context.Context, a *app) error {
	input, err := a.openInput(c.File)
	if err != nil {
		return err
	}
	defer input.Close()
	products, err := catalog.Parse(input, a.fields)
	if err != nil {
		return fmt.Errorf("nothing was imported from %s:\n%w", c.File, err)
	}
	if err := a.connect(ctx); err != nil {
		return err
	}
	summary, err := crawl.Import(ctx, a.pool, a.fields, products, a.now())
	if err != nil {
		return err
	}
	fmt.Fprintf(a.stdout, "Products: %s.\n", summary)
	return nil
}

type catalogExportCommand struct{}

func (catalogExportCommand) Run(ctx context.Context, a *app) error {
	if err := a.connect(ctx); err != nil {
		return err
	}
	file, err := catalog.Export(ctx, a.pool)
	if err != nil {
		return err
	}
	_, err = a.stdout.Write(file)
	return err
}
