// Model-labelled lists that correct the public ones. This file holds offensive words so that the game does not.

const list = (text: string): ReadonlySet<string> => new Set(text.trim().split(/\s+/));

/** Everyday words that cuss or naughty-words lists for a second meaning. They are allowed. */
export const INNOCENT = list(`
  adult amateur angry attack banana beast beaver bent bigger black blackout blind blow boom brownie buried burn cancer
  cemetery chin church coconut color colored conservative conspiracy corruption crabs crash creamy crime criminal dead
  death deposit desire destroy die dirty disease disturbed dive doom enemy escort ethnic explosion failure fairy faith
  fat fear fight fire firing fore fraud fruit funeral fungus gun hole honk hook horn husky illegal itch jade joint kid
  knife laid liberal lotion mad minority nasty penthouse period pot poverty premature propaganda rabbi refugee reject
  remains republican roach robber servant shoot sick slant slime slope spa stroke sweetness taboo terror toilet tongue
  violence weapon crack cracker demon fruitcake gable god gross nook oral peck pixie radical ribbed screw smack snatch
  spade swallow trap beanbag chunky flange jig kumquat sooty spit tang tinker welfare whiz yank bareback domination
`);

/** Not secret words, but harmless inside a definition: a predator kills, and vinegar is made from wine. */
export const UNFIT_AS_ANSWER = list(`
  kill killer killing shooting bomb bomber bombing bombard gunman gunshot gunfire gunpoint gunfight shootout handgun
  shotgun revolver firearm execute execution assault hang hanging corpse cadaver morgue carcass coffin casket autopsy
  drug wine beer whisky whiskey vodka brandy bourbon tequila martini lager sherry scotch alcohol cigar tobacco nicotine
  breast devil hell abuse abusive erect sexism sexist racism racial gender guinea mongrel pansy hump pecker knocker
  colored spank strip snuff dummy dunce dolt dullard dimwit nitwit halfwit numskull blockhead bonehead fathead
  airhead dork nerd wimp weakling ugly obese obesity fatty chubby tubby pudgy flabby dwarf freak lame mute savage
  oriental ghetto spinster crone heathen pagan infidel papist native tribesman vixen shrew broad dame bust
  aboriginal amazon arouse arousal asphyxia asphyxiate asphyxiation suffocate suffocation assaulter backside barmaid
  bedfellow biddy bluestocking boudoir celibacy chit cohabit cohabitation conjugal coquette dowager eyeful foxy frumpy
  gamine leggy lusty moll shrewish henpecked showgirl vamp burlesque thong undies pantie knickers nudism disrobe unclothe
  undress emasculate impregnate inseminate inbreeding erectile tumid sphincter spermatozoon mammary piddle hooter nipper
  absinthe applejack bibulous claret firewater grog julep mescal moonshine shandy vermouth cheroot speakeasy carouse
  carousal carouser downer pusher crackpot bonkers batty dotty loco dopey dweeb twerp twit pinhead simpleton clodhopper
  stupidity dumbness denseness insanity lobotomy schizoid psychopath psychopathic sociopath dwarfish gentile paganism
  papism peon slavish welch knacker looseness parity regicide slayer immolation decimate liquidate erotica groupie
  polygamy polygamist polygamous palimony premarital misbegotten illegitimacy ecstasy hellhole hellish stopcock swarthy
  evisceration eviscerate vivisection wacko weirdo yokel unmanly wimpy wetter perverseness perversity bombardment
  nuts balls mistress madam seduction lover period buff breed suckle groin loin loins buttock rump
`);

/** Refused as secret words and inside definitions. The public lists miss these. */
export const UNFIT = list(`
  midget cripple crippled harlot genocide noose holocaust gallows gibbet guillotine massacre carnage bloodbath behead
  decapitate dismember disembowel mutilate mutilation maim strangle strangler garrote impale impalement crucify
  crucifixion electrocute immolate thumbscrew flagellate flagellation flog pogrom kamikaze manslaughter cannibal
  cannibalism terrorism overdose anorexia anorexic bulimia bulimic euthanasia stillborn stillbirth miscarriage
  imbecile imbecility idiocy idiotic moronic cretin lunatic lunacy madman madwoman madhouse maniac psycho schizo loony
  demented deranged feebleminded hunchback humpback harelip clubfoot mongolism leper albino pygmy gimp gimpy spaz
  negro negroid mammy darky mestizo octoroon quadroon papoose honky whitey blackface kaffir aborigine halfbreed
  shyster welsh gringo redskin skinhead supremacist fascist nazi homo effeminate effeminacy butch mannish tranny
  bimbo floozy hussy minx wench trollop strumpet slattern gigolo courtesan concubine paramour cuckold adultery
  adulterer adulteress adulterous womanizer womanize philander philanderer libertine debauch debauchery ravish
  stripper striptease seduce seducer seductive seductress temptress sensual sultry voluptuous buxom busty bosom
  cleavage curvaceous nubile raunchy racy bawdy ribald risque salacious lascivious lecher lechery lecherous licentious
  prurient carnal lust lustful wanton titillate pervert perverted perversion deviant promiscuous promiscuity foreplay
  aphrodisiac virility virile impotence impotent virginity virginal chastity deflower castrate castration geld
  circumcise circumcision vasectomy hysterectomy menopause puberty pubescent pubescence ovary ovarian ovulate cervix
  testis testes gonad phallus phallic prostate scrotal rectal urethra uterine douche bidet bedpan urinal suppository
  laxative diarrhea constipation constipated hemorrhoid hemorrhoids colostomy flatulent gonorrhea chlamydia venereal
  fanny tush derriere buttocks arse wank wanker bollocks bonk friggin frigging cuss panty panties brassiere negligee
  jockstrap codpiece pinup centerfold hickey smooch necking petting sadist sadistic masochism masochist satanic satanism
  opium opiate morphine methadone cannabis hashish ganja amphetamine barbiturate hallucinogen psychedelic peyote
  mescaline junkie pothead stoned narc booze boozer boozy wino drunkard tipsy hangover inebriate sot souse hooch
  abortionist imbecilic heathenish hunchbacked humpbacked bigamous homicidal dipsomaniac dipsomania sottish derangement
  inamorata amorous immodest immodesty indecent indecency strangulation insemination
  scumbag sleaze sleazy sleazebag fatso pedophile pedophilia hermaphrodite miscegenation eugenics bigamy bigamist
`);
