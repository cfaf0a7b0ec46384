export const paintPoster = (brush, width, height) => brush.fillRect(0, 0, width, height);
