// Working the page's figures that have squares or columns.

export const square = (figure, i, j) => `#${figure}-squares [data-i="${i}"][data-j="${j}"]`;

export async function typeColumn(page, figure, column) {
  await page.locator(`#${figure}-figure`).getByLabel("Column", { exact: true }).fill(column);
  await page.keyboard.press("Enter");
}
