package main

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"gridwalk/solver/judge/pack"
)

func newPackageCommand() *cobra.Command {
	var seed uint64
	cmd := &cobra.Command{
		Use:   "package PUZZLE DIR",
		Short: "Write a problem package for Kattis or DOMjudge",
		Long: `Write the puzzle as an ICPC problem package into DIR, which must be new or empty:
a statement, sample and secret data, validators, and right and wrong submissions.

PUZZLE is one of ` + strings.Join(kindNames(), ", ") + `. Judges take the name of DIR for the
problem's short name, which may have only a to z and digits.`,
		Example: `  gridwalk package thief thief
  gridwalk package leaper leapers --seed 2026`,
		Args: cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error { return writePackage(cmd, args[0], args[1], seed) },
	}
	cmd.Flags().Uint64Var(&seed, "seed", 1, "another `N` gives other random tests")
	return cmd
}

func writePackage(cmd *cobra.Command, name, dir string, seed uint64) error {
	kind, err := contestNamed(name)
	if err != nil {
		return err
	}
	if err := writeFolder(cmd, dir, pack.ProblemPackage(cmd.Context(), kind, seed), pack.ProblemPackageLen(kind)); err != nil {
		return inFile(dir, err)
	}
	fmt.Fprintf(cmd.ErrOrStderr(), "Wrote the problem package to %s.\n", printableName(dir))
	absolute, _ := filepath.Abs(dir)
	if strings.Trim(filepath.Base(absolute), "abcdefghijklmnopqrstuvwxyz0123456789") != "" {
		fmt.Fprintln(cmd.ErrOrStderr(), "note: Kattis wants a folder whose name has only a to z and digits")
	}
	return nil
}
