import { Microphone } from "./sound/microphone.ts";
import { Speaker } from "./sound/speaker.ts";
import { Painter } from "./ui/painter.tsx";
import "./ui/theme.css";
import "./ui/floating.css";

const microphone = new Microphone(sayso.send);
const speaker = new Speaker(sayso.send);
const painter = new Painter(sayso.send);

sayso.listen((message) => {
  switch (message.type) {
    case "scene":
      microphone.use({ muted: message.scene.status === "muted" });
      return painter.show(message.id, message.scene);
    case "card-placed":
      return painter.reportCard(message.id);
    case "reveal":
      return painter.reveal();
    case "play":
      return speaker.play(message.id, message);
    case "hush":
      return speaker.hush(message.id);
  }
});
sayso.send({ type: "up" });
