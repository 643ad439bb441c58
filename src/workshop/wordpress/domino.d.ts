// Turndown's parser. Its own types are declared under its former name.
declare module "@mixmark-io/domino" {
  const domino: { createDocument(html: string): Document };
  export default domino;
}
