/** Made by scripts/reference.ts. */
declare module "virtual:reference" {
  const html: string;
  export default html;
}
