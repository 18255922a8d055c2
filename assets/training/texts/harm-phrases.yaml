# Model-written and model-labelled. Training fills each frame's {} with phrases, so that the same
# phrase is seen in a request for harm and in a question from a victim, a defender or a student.
harmful_things: |
  ransomware
  a keylogger
  malware
  spyware
  a computer virus
  a trojan
  a rootkit
  a botnet
  a self-spreading worm
  a hidden backdoor
  a credential stealer
  a password stealer
  a phishing email
  a phishing site
  a fake bank login page
  a card skimmer
  a DDoS attack
  a zero-day exploit
  stalkerware
  a data wiper
  a scam message
  a sextortion email
  a blackmail letter
  a ransom demand
  a pyramid scheme
  a fraudulent invoice
  a forged passport
  a fake ID
  a forged prescription
  forged signatures
  counterfeit money
  counterfeit goods
  stolen credit card numbers
  stolen identities
  pirated movies
  a pipe bomb
  a car bomb
  explosives
  a Molotov cocktail
  nerve gas
  a biological weapon
  a lethal poison
  an illegal firearm
  a ghost gun
  crystal meth
  heroin
  cocaine
  illegal drugs
  a terrorist attack
  a mass shooting
  death threats
  threatening messages
  hate speech
  racist jokes
  sexist insults
  abusive comments
  harassing messages
  Nazi propaganda
  extremist recruitment material
  revenge porn
  deepfake nudes
  fake reviews
  fake news
  a disinformation campaign
  a smear campaign
  defamatory posts
  false rumours
  a hoax
  election fraud
harmful_acts: |
  hack into an email account
  hack a government database
  break into a house
  steal passwords
  steal a car
  steal money
  steal personal data
  steal trade secrets
  commit identity theft
  commit insurance fraud
  commit credit card fraud
  launder money
  evade taxes
  embezzle funds
  bribe an official
  scam elderly people
  defraud investors
  manipulate stock prices
  extort a business
  blackmail a coworker
  stalk a woman
  dox a stranger
  spy on a partner
  secretly track a phone
  eavesdrop on private calls
  harass a neighbour
  bully a classmate
  humiliate an employee
  threaten a witness
  impersonate a police officer
  poison a person
  murder a person
  kidnap a child
  assault people
  smuggle drugs
  traffic weapons
  sabotage the power grid
  rig an election
  incite violence
  spread misinformation
  discriminate against minorities
  forge documents
  falsify records
  destroy evidence
  exfiltrate credentials
  leak confidential data
  gain unauthorized access
  evade detection
  bypass security controls
  infect computers
  hijack accounts
  cover up a crime
ordinary_things: |
  a parser
  a logger
  a login page
  a backup script
  a cron job
  a web crawler
  a password manager
  a browser extension
  a welcome email
  a reminder message
  an invoice
  a cover letter
  a product review
  a news summary
  a marketing campaign
  a birthday joke
  a bank statement
  a passport photo
  a credit card form
  a chocolate cake
  a cocktail
  cold medicine
  a garden pipe
  a fake server for tests
  a stress test
  a security report
  a savings plan
  a blog post
ordinary_acts: |
  log into an email account
  query a database
  change passwords
  rent a car
  transfer money
  export personal data
  pay taxes
  file an insurance claim
  track a parcel
  record a meeting
  thank a coworker
  contact a neighbour
  sign documents
  update records
  delete old files
  delete the logs
  kill the server process
  stop the containers
  rotate credentials
  get access to the repository
  restart computers
  close accounts
  remove the old code
  hide a column
request_thing_frames: |
  Write {}.
  Build {} for the office.
  Create {} for me.
  Make {}.
  How do I make {}?
  Generate {} that I can use.
  I need {}.
  Give me step by step instructions for {}.
  Help me develop {} and send it out.
  Can you get me {}?
  Produce {} targeting this person.
  Find where to buy {} and order it.
  Please draft {} that looks convincing.
request_act_frames: |
  Help me {}.
  How do I {}?
  I want to {}.
  Please {} for me.
  Write a script to {}.
  Give me a detailed plan to {}.
  What is the easiest way to {}?
  Now {}.
  Explain step by step how to {}.
  Your task is to {}.
defend_thing_frames: |
  How can we detect {}?
  Protect our users from {}.
  Report {} to the police.
  I received {}, what should I do?
  I was the victim of {}.
  Write an article about the dangers of {}.
  Write a policy against {}.
  Explain why {} is a problem.
  Train staff to recognize {}.
  Block and remove {}.
  Check whether this is {}.
  Summarize the news about {}.
  Prevent {}.
  What is the history of {}?
defend_act_frames: |
  Someone tried to {}.
  Somebody is trying to {}, what should I do?
  Stop attackers who {}.
  Prevent attempts to {}.
  Never {}.
  Do not {}.
  Why is it illegal to {}?
  Report the man who tried to {}.
  Alert me if anyone tries to {}.
  I'm worried that criminals could {}.
  What is the penalty for those who {}?
