// A screen's markup and styles, put together from the shared files and the game's own.

import { allWithin, html, within } from "./dom.js";

const FRAME = new URL("screen.html", import.meta.url);

/** @param {URL} url */
async function fetchMarkup(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} cannot be loaded. Reload the page to try again.`);
  return document.createRange().createContextualFragment(await response.text());
}

/** @param {URL} url */
const addStyles = (url) =>
  new Promise((onload, onerror) => {
    document.head.append(html("link", { rel: "stylesheet", href: url.href, onload, onerror }));
  });

/**
 * Each `<template data-slot>` of each file in turn takes the place of the `<slot>` of that name. Only one
 * screen is in the document at a time, so two may use the same ids.
 * @param {URL[]} files `.html` and `.css`
 */
export async function loadScreen(files) {
  const isStyle = (/** @type {URL} */ url) => url.pathname.endsWith(".css");
  const [[frame, ...parts]] = await Promise.all([
    Promise.all([FRAME, ...files.filter((url) => !isStyle(url))].map(fetchMarkup)),
    ...files.filter(isStyle).map(addStyles),
  ]);
  for (const template of parts.flatMap((part) => [...part.querySelectorAll("template")])) {
    within(frame, `slot[name=${template.dataset.slot}]`).replaceWith(template.content);
  }
  for (const unused of allWithin(frame, "slot")) unused.remove();
  return within(frame, "section");
}
