// Model-written hints for everyday words whose WordNet gloss has the wrong sense, is too technical or names the word.

const HINTS = `
adopt: take a child or a pet into your family
alien: a being from another planet
arch: a curved shape over a doorway or under a bridge
arena: a large building for sports and concerts
award: a prize given for doing something well
banana: a long curved fruit with a yellow skin
band: a group of musicians who play together
bank: a business that keeps and lends money
bare: with no covering
bathroom: the place in a home with a sink and a shower
bear: a large furry animal that sleeps through the winter
bedroom: the part of a home where you sleep
belt: a strap worn around the waist
bill: a note of how much you must pay
blame: say that something is someone's fault
blood: the red liquid that the heart pumps
board: a flat piece of wood
boil: heat a liquid until it bubbles
bolt: a metal pin that screws into a nut
cabbage: a round vegetable with tightly packed leaves
cake: a sweet baked food, often eaten on birthdays
call: speak to someone by phone
castle: a fortified home with towers and thick walls
catch: grab something that is moving through the air
cave: a large hollow in a hill or under the ground
chess: a board game with kings, queens and pawns
child: a young boy or girl
chord: several musical notes played together
clip: a small fastener that holds papers or hair together
club: a group of people who meet to share an interest
coffee: a hot drink made from roasted beans
cold: at a low temperature
college: a place to study after high school
core: the central part of an apple or a planet
cotton: a soft white plant fiber used to make cloth
crane: a tall machine that lifts heavy loads
cream: the thick part of milk that rises to the top
crown: what a king or queen wears on the head
crush: press so hard that it breaks
cube: a solid with six square faces
deep: going a long way down
delicious: very good to eat
dentist: a doctor who looks after teeth
dish: a shallow container for serving food
dive: jump head first into water
dragon: a winged monster of legend that breathes fire
drama: a play for the stage, radio or screen
draw: make a picture with a pen or pencil
earth: the planet we live on
elephant: a huge gray animal with a trunk and tusks
eraser: what you use to rub out pencil marks
fall: drop toward the ground
farm: land used to grow crops and raise animals
file: a folder of papers, or a document on a computer
film: a story told in moving pictures
finish: come to the end
flower: the colorful part of a plant, with petals
football: a team sport with goals or touchdowns
fugue: a piece of music in which voices take up a theme in turn
glove: a covering for the hand, with a part for each finger
glue: a sticky substance for joining things
goal: something you aim to achieve
gold: a precious yellow metal
hacker: someone who breaks into computer systems
hand: the part of the body at the end of the arm
health: the state of being well in body and mind
heart: the organ that pumps blood
hint: a small clue
hook: a curved piece of metal for holding or catching things
horn: a hard pointed growth on an animal's head
human: a man, woman or child
island: a piece of ground with water all around it
jack: a tool for lifting a car
jazz: a style of music with swing and improvised solos
keyboard: what you type on
knee: the joint in the middle of the leg
laugh: make the sound that shows something is funny
lazy: unwilling to work
lend: let someone borrow
line: a long thin mark
list: a number of items written one below another
long: measuring a great distance from end to end
loop: the shape made by a curve that crosses itself
lorry: a large truck
machine: a device with moving parts that does work
magazine: a weekly or monthly publication with articles and pictures
make: build or create
mean: unkind or spiteful
metal: a material such as iron, copper or tin
mint: an herb with a cool fresh taste
model: a small copy of something larger
mole: a small furry animal that digs tunnels
moon: the body that orbits the Earth and shines at night
movie: a story shown at the cinema
music: the art of melody, harmony and rhythm
north: the direction at the top of most maps
parrot: a colorful bird that can copy speech
party: a gathering to celebrate and have fun
phone: a device for talking to someone far away
piano: a large instrument with black and white keys
pill: a small tablet of medicine
pirate: a robber who attacks ships at sea
pizza: flat dough baked with tomato and cheese on top
planet: a large body that orbits a star
plant: a living thing with roots, stems and leaves
plate: a flat dish to eat from
police: the people whose job is to enforce the law
poor: having little money
post: send a letter, or put a message online
promise: give your word that you will do something
pull: move something toward you
queen: a woman who rules a kingdom
race: a contest of speed
rainbow: an arc of colors in the sky after a shower
raise: lift to a higher place
rest: stop working in order to relax
right: correct, or the opposite of left
ring: a band worn on a finger
rose: a sweet-smelling flower with a thorny stem
salt: white crystals used to season food
science: the study of nature by observation and experiment
screw: a metal fastener with a spiral thread
seal: a sea mammal with flippers and whiskers
shadow: the dark shape made when something blocks the light
share: let others have part of what is yours
shark: a large sea fish with rows of teeth and a tall fin
sharp: having an edge or point that cuts easily
shell: the hard outer covering of an egg, nut or snail
shoe: something worn on the foot, with a sole and a heel
short: small in length or height
sleep: rest with eyes closed, as you do at night
slice: a thin flat piece cut from something
soil: the top layer of earth, in which plants grow
solid: firm, and neither liquid nor gas
south: the direction at the bottom of most maps
spell: name the letters of a word in order
spider: a small creature with eight legs that spins webs
split: break into two or more parts
spray: a mist of tiny drops
stage: the platform on which actors perform
stem: the stalk of a plant
straw: a thin tube to drink through
table: a piece of furniture with legs and a flat top
take: get hold of and carry away
tame: no longer wild
teacher: someone who gives lessons
thing: an object that you need not name
tidy: neat and in order
till: the drawer where a shop keeps its money
time: what a clock measures
toast: bread browned by heat
torpedo: an underwater missile
violin: a small stringed instrument played with a bow
wake: stop sleeping
water: the clear liquid in rivers, lakes and rain
weather: sun, rain, wind and temperature from day to day
weird: very strange
window: an opening in a wall, filled with glass
wire: a long thin strand of metal
work: what you do in a job
`;

export const WRITTEN_HINTS: ReadonlyMap<string, string> = new Map(
  HINTS.trim()
    .split('\n')
    .map((line) => {
      const [word = '', hint = ''] = line.split(': ');
      return [word, hint];
    }),
);
