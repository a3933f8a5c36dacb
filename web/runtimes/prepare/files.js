/** @import { Files } from "../sandbox/protocol" */
import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { createTar } from "nanotar";

/** The folder that a step writes to, which is its only argument. */
export const outputFolder = process.argv[2];

/**
 * @param {string} path
 * @returns {Uint8Array<ArrayBuffer>}
 */
export const read = (path) => new Uint8Array(readFileSync(path));

/**
 * @param {string} folder
 * @param {string} prefix for each file's path
 * @returns {Files}
 */
export function readFolder(folder, prefix) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(names.sort().map((name) => [prefix + name.replaceAll(sep, "/"), read(join(folder, name))]));
}

/**
 * Writes a tar, for the build to compress.
 * @param {string} name
 * @param {Files} files
 */
export function writeArchive(name, files) {
  const tooLong = Object.keys(files).find((path) => path.length > 100);
  if (tooLong) throw new Error(`${tooLong} is too long a path for a tar`);
  const entries = Object.entries(files).map(([path, data]) => ({ name: path, data }));
  // With no date in it, the same files give the same archive, which browsers then keep.
  writeFileSync(join(outputFolder, `${name}.tar`), createTar(entries, { attrs: { mtime: 0 } }));
}
