import { expect, test } from "vitest";
import { readRedirectTable } from "./redirect-table";

test.for([
  "/about-us/ /about\n/?p=12   /blog",
  "Old address\tNew address\r\n/about-us/\t/about\r\n\r\n/?p=12\t/blog\t301\r\n",
  '"/about-us/","/about"\n/?p=12;/blog\n,',
  "source,target,regex,code\n/about-us/,/about,0,301\n/?p=12,/blog,0,301",
  '"/about-us/","/about","301","plain"\n# Posts\nRedirect 301 /?p=12 /blog',
  "/about-us/ -> /about\n /?p=12, /blog ",
  'source,target,regex,code,type,hits,title,status\n/about-us/,/about,0,301,url,9,"Us, as of\n2020",active\n/off,/,0,301,url,0,,disabled\n/?p=12,/blog,0,301,url,2,,active',
  "\uFEFFMoved pages;;\n;;\nNote;New URL;Old URL\nsee /x;/about;/about-us/\n;/blog;/?p=12",
  "/about-us/  /about\nid,source,destination\n7,/?p=12,/blog",
  "Redirect from,Redirect to\n/about-us/,/about\n/?p=12  /blog",
  "/about-us/,/about,Our old page\n/?p=12 /blog first post",
])("a table as it was pasted: %j", (table) => {
  expect(readRedirectTable(table)).toEqual([
    { from: "/about-us/", to: "/about" },
    { from: "/?p=12", to: "/blog" },
  ]);
});

test("a line that is no pair is kept, to be refused with the other bad rows", () => {
  expect(readRedirectTable("/a,b /c\n/d\n/e /f /g")).toEqual([
    { from: "/a,b", to: "/c" },
    { from: "/d", to: "" },
    { from: "/e /f /g", to: "" },
  ]);
});

test("a first line with no slash is not taken for a heading", () => {
  expect(readRedirectTable("team  about")).toEqual([{ from: "team", to: "about" }]);
});
