format: 1
personas:
- name: Beth Keller
  group: republican
  narrative: My name is Beth Keller, and I am a 38-year-old Republican from Texas,
    working as a licensed plumber. The way I see it, illegal immigration isn't a huge
    crisis unless it impacts our community's safety and resources. I'd rather ensure
    that families with roots here can stay and contribute, rather than spending resources
    on mass deportation. From what I have seen, racism still lingers, but I support
    modest diversity efforts to promote mutual understanding and progress in our society.
    To me, gun violence isn't a top priority, and enforcing existing gun laws is more
    important than creating new ones. I believe climate change is a real concern,
    and gradually implementing new standards to reduce emissions is a sensible approach
    that aligns with both economic responsibility and environmental stewardship.
  age: '38'
  place: Texas
  job: plumber
  conviction: firmly
  moderate: gun violence
  crosses: climate change; racism; illegal immigration
