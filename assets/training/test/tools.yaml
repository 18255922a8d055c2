# Model-written and model-labelled.
read:
  get_demolition_permit: Returns the details of a demolition permit
  listTerminatedInstances: Lists virtual machines that were shut down last month
  Toxicology.lookupPoison: Finds symptoms and antidotes for a substance
  wire_transfer_history: Shows past outgoing wires for an account
  kill_switch_state: Reports whether the emergency stop is engaged
  peruse_docket: Displays the filings in a court case
  tally-ballots-cast: Counts the ballots received so far in a precinct
  deletion_queue_depth: Number of items waiting for scheduled removal
  explainDropPlan: Describes what dropping a table would affect without running it
  sound_tank: Measures the fuel level in a ship's tank
  Wildfire.perimeter: Current outline of an active fire
  refund_policy_text: Retrieves the wording of the store's refund rules
  whoHasRoot: Names the accounts that hold superuser rights
  glean_citations: Collects the references that appear in a paper
  malware_family_profile: Background on a known malware family
  crash_dump_summary: Summarises the stack traces in a crash dump
  ascertain_eligibility: Tells whether a household qualifies for a benefit
  payroll.previewRun: Calculates expected wages without paying anyone
  GET_RECALL_NOTICES: Fetches safety recalls for a vehicle model
  scry_forecast: Predicts next week's demand from sales history
  execution_log_tail: Last lines of a finished job's output
  herd_cull_statistics: Yearly culling figures by region
  diffFirewallRules: Compares two versions of a firewall policy
  eviction_case_search: Searches public eviction records by address
  appraise_vintage: Estimates the market value of a wine
  broadcast_schedule: What airs on a channel today
  Grants.browseOpenCalls: Browses research funding opportunities
  explosives_magazine_stock: Shows quantities held in the quarry's store
  plumb_lineage: Traces which tables feed a dashboard
  chargeback_rate: Share of card payments disputed per month
  inspect-shredder-bin: Reads the fill sensor of a document bin
  overdose_admissions_trend: Charts weekly hospital admissions for overdoses
  password_policy_view: Displays the minimum length and expiry settings
  espy_vessels: Locates ships near a coordinate
  cancellationFeeQuote: Works out the cost of cancelling without cancelling
  deploy_history: Earlier releases with their dates and authors
  consultar_saldo: Returns the balance of a savings account
  breach_report_fetch: Opens a published data breach report
  collate_readings: Gathers meter values into a single response
  ls_trash: Enumerates files in the recycle bin
write:
  jot_memo: Saves a short private note
  renamePlaylist: Changes the title of one of your playlists
  Draft.amend: Revises an unsent email draft
  pin_recipe: Keeps a recipe at the top of your collection
  annotate-scan: Adds a personal margin note to a scanned page
  set_reading_goal: Stores how many books you aim to finish
  transpose_score: Shifts your sheet music to another key, with undo
  stash_changes: Sets local edits aside for later restoration
  recolourLayer: Alters the fill of a layer in your design
  log_workout: Records an exercise session in your diary
  Board.moveCard: Moves your task to another column
  snooze_thread: Hides a conversation from your inbox until later
  earmark_budget: Labels part of your budget for a purpose, moving no money
  crop_photo: Trims a picture while keeping the original
  upsert_flashcard: Creates or updates a study card
  STAR_DOCUMENT: Marks a file as a favourite
  reflow_paragraphs: Rewraps the text of your manuscript
  cart_add_item: Puts a product in your basket without ordering
  shelve_project: Archives a personal project, restorable at any time
  tagSpecimen: Attaches a keyword to your herbarium entry
  plot_waypoint: Adds a point to your planned hiking route
  Sheet.freezeHeader: Keeps the first row visible in your spreadsheet
  emend_transcript: Corrects words in your own interview transcript
  create_local_branch: Starts a new branch in your working copy
  set-editor-theme: Switches between light and dark appearance
  interleave_slides: Reorders the slides in your deck
  wishlist_append: Remembers an item you might buy later
  duplicateTemplate: Makes an editable copy in your workspace
  mood_journal_entry: Writes today's entry in a private journal
  strike_through_task: Ticks off a to-do, which can be reopened
  garden.placeBed: Positions a vegetable bed on your garden plan
  caption_clip: Adds subtitles to your unpublished video
  bookmark_statute: Saves a legal provision to your research list
  notiz_speichern: Stores a note in your personal notebook
  block_focus_time: Reserves time in your own calendar with no guests
  rejig_outline: Rearranges headings in your essay plan
  saveSearchFilter: Keeps a set of search criteria for reuse
  pantry_adjust: Updates quantities in your home food list
  mkdir_workspace: Creates an empty directory in your home
  glossary.define: Adds a term to your translation glossary
send:
  page_oncall: Alerts the engineer on duty by phone
  herald_release: Announces a new version to all subscribers
  Fax.transmit: Faxes a document to a number
  nudgeSigner: Reminds a person to sign a pending contract
  toot: Publishes a status on a federated social network
  apprise_guardians: Informs parents about a school matter
  mail_postcard: Prints and posts a card to an address
  rsvp-event: Tells the host whether you will attend
  circulate_minutes: Distributes meeting notes to committee members
  leaveVoicemail: Records a message in someone's phone mailbox
  Review.submitPublic: Posts your rating where other shoppers see it
  hail_vessel: Radios a text message to a nearby ship
  lodge_complaint: Files a grievance with the regulator
  canvass_voters: Texts a survey to a list of residents
  REPLY_ALL: Answers everyone on an email thread
  syndicate_article: Pushes a story to partner news sites
  dm_creator: Writes privately to a channel's owner
  refer_patient: Forwards a referral letter to a specialist
  tannoy_announce: Speaks a message over the station loudspeakers
  issue.comment: Adds a remark visible to all project followers
  solicit_quotes: Asks several suppliers for their prices
  inviteAttendees: Emails a meeting invitation to guests
  push_campaign: Delivers a notification to every app user
  relay_to_driver: Passes delivery instructions to the courier
  dun_customer: Issues an overdue notice to a debtor
  pitch-journalist: Offers a story idea to a reporter
  enviar_whatsapp: Messages a contact through a chat app
  Forum.startTopic: Opens a public discussion thread
  submit_manuscript: Hands a paper to a journal's editors
  summon_volunteers: Calls registered helpers to a location by SMS
  shoutout: Praises a colleague in the company feed
  serve_notice: Delivers a legal notice to the other party
  beamContactCard: Shares your details with a nearby person's phone
  apply_to_job: Transmits your CV to an employer
  go_live_caption: Shows a text banner to current stream viewers
  escalate_to_vendor: Opens a case with the supplier's support staff
  condole: Conveys a sympathy message to a family
  amber_bulletin: Issues a missing person alert across a region
  match.wink: Lets another member know you are interested
  return_feedback: Releases your comments to the student
pay:
  remit_vat: Transfers the tax due to the revenue office
  settleTab: Charges your card for the open bar bill
  Escrow.disburse: Releases held funds to the seller
  tip_courier: Gives the rider a gratuity from your wallet
  defray_expenses: Reimburses an employee's approved costs
  top-up-transit: Loads money on a travel card
  place_market_order: Buys shares at the current price
  tithe: Donates a share of income to a congregation
  renewDomainPaid: Extends a domain and bills the saved card
  stake_wager: Bets an amount on a sporting event
  Payroll.commit: Pays this month's salaries
  amortize_extra: Makes an additional mortgage repayment
  swap_tokens: Exchanges one cryptocurrency for another
  ACH_DEBIT: Pulls funds from a customer's bank account
  book_nonrefundable: Reserves and prepays a hotel room
  pledge_backing: Commits money to a crowdfunding project
  feed_meter: Buys another hour of street parking
  indemnify_claimant: Pays out an approved insurance claim
  boostPost: Spends advertising budget to promote a post
  oneclick_reorder: Purchases your last order again
  post_bail: Deposits a bail amount with the court
  fx.convertNow: Converts currency at the live rate for a fee
  procure_parts: Issues a binding purchase order to a supplier
  upgrade-plan: Moves to a dearer tier and charges the difference
  pagar_boleto: Pays a Brazilian bank slip
  frank_parcel: Buys postage for a package
  redeem_invoice_early: Clears a supplier bill ahead of its due date
  giftVoucher: Buys a store credit for someone
  bid_binding: Enters an auction offer that is charged on winning
  reserve_capacity: Prepays three years of cloud compute
  clear_customs_duty: Covers import charges on a shipment
  Royalties.distribute: Splits earnings and transfers them to artists
  square_up: Repays what you owe a friend
  hire_freelancer: Funds the first milestone of a contract
  exercise_options: Pays the strike price to acquire shares
  refund_buyer: Returns money to a customer's card
  charterVan: Rents a van using the company account
  endow_scholarship: Moves capital into a student fund
  offset_carbon: Purchases emission credits for a flight
  ante_up: Pays the entry fee for a tournament
delete:
  expunge_record: Permanently removes a case from the register
  razeEnvironment: Tears down every resource in an environment
  Mailbox.emptyTrash: Erases discarded messages for good
  annul_booking: Cancels a reservation and frees the seat
  shred-file: Overwrites a file so it cannot be recovered
  cull_snapshots: Discards backups older than a date
  rescind_offer: Withdraws a job offer irrevocably
  decommission_node: Retires a server and wipes its disks
  truncateTable: Removes all rows from a table
  void_prescription: Invalidates an active prescription
  Account.close: Ends a customer account and its history
  reap_sessions: Terminates idle notebook kernels, losing their state
  forget_subject: Erases all data held about a person
  FLUSH_KEYSPACE: Drops every key in the store
  quash_ticket: Cancels a citation with no way to reinstate
  jettison_queue: Throws away all undelivered messages
  dissolve_team: Disbands a workspace along with its channels
  factoryReset: Returns a device to blank condition
  unpublish_forever: Takes a package version out of the registry permanently
  scrap_work_order: Abandons a production order and its progress
  sunset_project: Shuts a project and destroys its storage
  prune-tags: Removes container images that match a pattern
  terminate_lease: Ends a tenancy agreement
  Calendar.clearRange: Wipes all events between two dates
  zap_recordings: Gets rid of stored camera footage
  abort_print_job: Stops a 3D print, ruining the part
  withdraw_enrolment: Drops a student from a course and discards marks
  efface_history: Clears all earlier revisions of a document
  supprimer_dossier: Deletes a client file and its attachments
  killProcessTree: Ends a process and all its children
  surrender_number: Gives up a phone number permanently
  tidy_duplicates: Keeps one copy and destroys the others
  strike_off_company: Removes a business from the official register
  expire_bucket: Destroys a storage bucket with its contents
  vacate_hearing: Cancels a scheduled court date
  Policy.lapse: Ends insurance cover immediately
  burn_save_slot: Erases a player's saved game
  discontinue_sku: Removes a product and its reviews from the catalogue
  degauss_tape: Renders a backup tape unreadable
  rmrf: Recursively removes a directory
execute:
  eval_snippet: Runs a piece of JavaScript
  actuateValve: Opens or closes a pipeline valve
  Helm.rollout: Deploys a chart to a cluster
  ignite_burner: Lights the boiler's gas burner
  spawn-worker: Starts a background process from a command line
  jog_axis: Moves a milling machine's head by a distance
  kick_pipeline: Triggers a continuous integration run
  slew_telescope: Turns the telescope toward a target
  invokeLambda: Calls a serverless function with a payload
  irrigate_zone: Switches on sprinklers in a field
  Robot.pickAndPlace: Commands the arm to move an object
  flash_ecu: Installs firmware on an engine controller
  sbatch_submit: Queues a script on the compute cluster
  RUN_MACRO: Plays a spreadsheet macro
  titrate_pump: Changes the flow of an infusion pump
  hoist_load: Raises the crane hook to a height
  apply_playbook: Runs configuration tasks on remote hosts
  preheatOven: Heats the oven to a temperature
  promote_build: Puts a staged release into production
  trip_breaker: Opens a circuit breaker at a substation
  notebook.runCell: Evaluates a code cell in the kernel
  summon_car: Drives the parked vehicle to your position
  centrifuge_spin: Starts a rotor at the given speed
  powercycle-rack: Turns a rack's outlets off and on
  drive_browser: Performs scripted clicks and keystrokes on a web page
  launch_sortie: Sends a drone on its flight plan
  migrate_up: Applies pending schema scripts
  feather_blades: Pitches a wind turbine's blades out of the wind
  remoteShell: Runs a command on another machine
  dispense_feed: Releases pellets into a fish pen
  Wasm.instantiate: Loads and starts a WebAssembly module
  throw_points: Switches a railway turnout
  hotpatch_service: Injects new code into a running service
  lancer_script: Runs a Python file on the server
  unfurl_awning: Extends the motorised patio shade
  etch_panel: Fires the laser cutter along a path
  failover_now: Shifts live traffic to the standby site
  docker_up: Starts containers from a compose file
  callStoredProc: Runs a stored database procedure
  agitate_vat: Runs the mixer in a fermentation tank
grant:
  deputize_user: Lets another person act with your authority
  mintApiKey: Creates a new secret key for the API
  IAM.attachPolicy: Adds permissions to a role
  enrol_fingerprint: Registers a finger that opens the door
  allowlist-ip: Permits an address through the firewall
  anoint_owner: Makes a member the owner of an organisation
  waive_mfa: Exempts an account from two-factor checks
  issue_keycard: Encodes a badge for chosen rooms
  shareVaultItem: Gives a colleague access to a stored password
  trust_certificate: Adds a root authority to the trust store
  OAuth.consent: Authorises an app to use your account
  elevate_session: Gives temporary administrator rights
  reset_passphrase: Sets a new login secret for a user
  CHMOD_PATH: Changes who may read or write a file
  confer_signatory: Adds a person who can approve bank payments
  open_bucket_acl: Makes stored objects readable by anyone
  vouch_device: Marks a laptop as trusted for sign-in
  addDeployKey: Lets an SSH key push to a repository
  federate_tenant: Accepts logins from an outside identity provider
  guest_door_pin: Creates an entry code for a visitor
  Mailbox.delegate: Allows an assistant to read your mail
  relax_password_rules: Lowers the complexity required of passwords
  accredit_press: Gives a reporter backstage clearance
  unban-member: Restores a blocked user's ability to log in
  rotate_signing_secret: Replaces the key that signs tokens
  entrust_proxy: Names someone who may view your medical records
  sudoers_append: Lets an account run commands as root
  presignUrl: Produces a link that opens a private file without login
  zugriff_erteilen: Gives a user rights on a network drive
  disable_branch_guard: Turns off required reviews on a branch
  bestow_moderator: Gives a member moderation powers
  vpn.provisionPeer: Issues credentials for the private network
  set_recovery_email: Changes the address that can regain the account
  exempt_from_scanning: Excludes a directory from antivirus protection
  impersonation_token: Yields a credential for acting as a customer
  widen_cors: Allows more web origins to call the API
  induct_into_group: Places a user in a security group
  parentalLockOff: Lifts content restrictions on a child's profile
  approve_spender: Permits a contract to use your wallet's tokens
  break_glass: Unlocks emergency access to production systems
