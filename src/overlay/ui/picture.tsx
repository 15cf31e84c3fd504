export const Picture = ({ jpeg }: { jpeg: string }) => (
  <img src={`data:image/jpeg;base64,${jpeg}`} alt="What Sayso saw" />
);
