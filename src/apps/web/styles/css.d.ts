// Vite bundles the style sheets that components import.
declare module '*.css';
