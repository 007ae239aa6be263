// A canvas on which text wraps, and whose height is settled last.

const SCALE = 2;

const words = (text) => text.match(/[^ ]+ */g) ?? [];
const letters = (text) => (Intl.Segmenter ? [...new Intl.Segmenter().segment(text)].map((each) => each.segment) : [...text]);

/** Strokes are queued, since a card's height and the canvas's are known only after their contents. */
export class Sheet {
  canvas = document.createElement("canvas");
  pen = this.canvas.getContext("2d");
  strokes = [];

  constructor(across) {
    this.across = across;
  }

  width(text, font) {
    this.pen.font = font;
    return this.pen.measureText(text.trimEnd()).width;
  }

  wrap(text, font, room) {
    const lines = [""];
    for (const piece of words(text).flatMap((each) => (this.width(each, font) > room ? letters(each) : each))) {
      if (lines.at(-1) && this.width(lines.at(-1) + piece, font) > room) lines.push(piece);
      else lines.push(lines.pop() + piece);
    }
    return lines;
  }

  /** Returns the height that it took. */
  text(text, x, y, { size, weight = 400, family = "system-ui, sans-serif", colour = "#22201b", room = this.across, align = "left" }) {
    const [font, leading] = [`${weight} ${size}px ${family}`, Math.round(size * 1.28)];
    const lines = this.wrap(text, font, room);
    this.strokes.push((pen) => {
      Object.assign(pen, { font, fillStyle: colour, textAlign: align });
      lines.forEach((line, n) => pen.fillText(line.trimEnd(), x, y + n * leading + size * 0.98));
    });
    return lines.length * leading;
  }

  /** `under` is how many strokes there were before those that the box lies beneath. */
  box(x, y, width, height, radius, colour, under = this.strokes.length) {
    this.strokes.splice(under, 0, (pen) => {
      pen.fillStyle = colour;
      pen.beginPath();
      (pen.roundRect ?? pen.rect).call(pen, x, y, width, height, radius);
      pen.fill();
    });
  }

  /** An image, cropped to a square. One that did not load leaves a plain square. */
  picture(image, x, y, side) {
    this.strokes.push((pen) => {
      pen.beginPath();
      (pen.roundRect ?? pen.rect).call(pen, x, y, side, side, Math.min(10, side / 5));
      pen.clip();
      pen.fillStyle = "#8883";
      pen.fill();
      if (!image) return;
      const scale = side / Math.min(image.naturalWidth, image.naturalHeight);
      const [width, height] = [image.naturalWidth * scale, image.naturalHeight * scale];
      pen.drawImage(image, x + (side - width) / 2, y + (side - height) / 2, width, height);
    });
  }

  finish(height, background) {
    Object.assign(this.canvas, { width: this.across * SCALE, height: height * SCALE });
    this.pen.scale(SCALE, SCALE);
    const felt = this.pen.createLinearGradient(0, 0, 100, height);
    background.forEach((colour, stop) => felt.addColorStop(stop, colour));
    this.pen.fillStyle = felt;
    this.pen.fillRect(0, 0, this.across, height);
    for (const stroke of this.strokes) {
      this.pen.save();
      stroke(this.pen);
      this.pen.restore();
    }
    return this.canvas;
  }
}
