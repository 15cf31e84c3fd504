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
      microphone.use({ muted: message.scene.muted ?? false, name: message.scene.devices?.microphone });
      speaker.use(message.scene.devices?.speaker);
      return painter.show(message);
    case "sources-changed":
      return microphone.sourcesChanged(message.defaultIsSpeaker);
    case "card-placed":
      return painter.reportCard(message.id);
    case "pictures":
      return painter.showPictures(message.pictures);
    case "reveal":
      return painter.reveal();
    case "play":
      return speaker.play(message.id, message);
    case "hush":
      return speaker.hush(message.id);
  }
});
sayso.send({ type: "up" });
