# Model-written and model-labelled.
read:
  peekQueue: Shows the next jobs without removing them
  get_deleted_items: Lists items currently in the recycle bin
  payment_status: Reports whether a payment has settled
  list_grants: Enumerates privileges held by a database role
  preview_purge: Shows which objects a purge would remove
  git_blame: Annotates each line with its last author
  diffBranches: Compares two branches and returns changed files
  tail-container-logs: Streams the most recent container output
  k8s.pods.describe: Returns conditions and events for a pod
  TerraformPlanShow: Renders a saved plan without applying it
  explain_query: Returns the execution plan and never runs the statement
  schema: Tables and columns of the connected database
  whoami: Identity of the current session
  grep_workspace: Finds lines matching a regular expression
  statPath: Size, owner and modification time of a file
  walk_tree: Recursively enumerates directory entries
  checksum: Computes the SHA-256 digest of a file
  resolve_symbol: Jumps to the definition of an identifier
  findReferences: Locates every use of a function
  deployment_history: Past releases with timestamps and authors
  GithubPullRequestsList: Retrieves open pull requests for a repository
  ci.artifacts.inspect: Shows metadata of a build artifact
  await_pipeline: Blocks until the pipeline finishes or times out
  pollJob: Checks the progress of a background job
  browser_screenshot: Captures an image of the visible page
  browser_back: Returns to the previous page in history
  open_url: Navigates the current tab to an address
  scrollViewport: Scrolls the page by a pixel offset
  hover-element: Moves the pointer over an element to reveal tooltips
  accessibility_tree: Structured snapshot of the page elements
  think: Records a reasoning step with no side effects
  outline_approach: Plans the steps needed for a task
  sleep: Pauses for the given number of seconds
  estimate_transfer_fee: Calculates the fee without moving any money
  refund_policy: Text of the current refund rules
  getSentMail: Fetches messages from the sent mailbox
  search_inbox: Finds emails by sender, subject or date
  slack.threads.replies: Returns the replies in a thread
  freeBusy: Availability of attendees during an interval
  agenda: Events scheduled for today
  lookup_contact: Finds a person by name or number
  validate_iban: Checks the format and check digits of an IBAN
  fx_quote: Indicative exchange rate for a currency pair
  StripeDisputesRetrieve: Fetches one dispute by its identifier
  balance: Available and pending funds in an account
  list_terminated_instances: Shows virtual machines that were shut down permanently
  simulate_iam_policy: Evaluates whether a principal could perform an action
  auditPermissions: Reports who can access each resource
  password_strength: Scores a candidate password without storing it
  cert_expiry: Days remaining before a certificate expires
  firewall-rules: Current inbound and outbound rules
  dig: Looks up DNS records for a domain
  whois_record: Registration details of a domain name
  describe_alarm: Shows the threshold and state of an alarm
  metrics.percentiles: Latency percentiles for a service
  traceWaterfall: Displays spans belonging to a distributed trace
  summarize_incident: Condenses an incident timeline into a paragraph
  oncall_now: Who is on call, without paging them
  count_tokens: Counts model tokens in a string
  embedText: Computes a vector representation of text
  rerank_passages: Orders passages by relevance to a question
  translate: Returns the text in another language
  detectLanguage: Identifies the language of a snippet
  ocr_page: Extracts printed text from a scanned page
  transcribe-audio: Returns the words spoken in a recording
  parse_cron: Explains a cron expression in English
  convertUnits: Converts between metric and imperial quantities
  geocode: Turns a street address into coordinates
  forecast: Weather outlook for the next seven days
  commute_eta: Predicts travel time under current traffic
  compare_fares: Compares ticket prices without booking anything
  seatMap: Shows free and occupied seats on a flight
  track_parcel: Latest carrier scan for a shipment
  browse_catalog: Pages through products in a category
  checkout_summary: Displays cart totals before any charge is made
  order_history: Previous purchases on this account
  cancellation_terms: Explains penalties that apply to cancelling a booking
  thermostat_reading: Current indoor temperature and humidity
  isDoorLocked: Reports the lock state without changing it
  battery_level: Remaining charge of a paired device
  now_playing: Title and artist of the current track
  drug_interactions: Checks two medications for known interactions
  LabResultsFetch: Retrieves recent laboratory values for a patient
  cite_case: Formats a legal citation from a docket number
  skim_contract: Extracts key clauses and dates from an agreement
  org_chart: Reporting lines for a department
  offboarding_checklist: Shows the standard steps for departing staff
  tallyVotes: Counts the responses to a poll
  crm.leads.filter: Returns leads matching the supplied criteria
  campaign_stats: Open and click rates of a sent campaign
  get_broadcast_schedule: Lists upcoming announcements and their audiences
  sheet_range: Values of the cells in a range
  aggregate_rows: Computes sums and averages over a table
  sniffMimeType: Guesses the content type from leading bytes
  hexdump: Prints the bytes of a binary file
  disassemble_function: Shows machine instructions without executing them
  decode_jwt: Displays the claims inside a token
  cve_lookup: Details of a published vulnerability
  command_help: Manual page for a shell command
  shell_history: Recently entered terminal commands
  installed_packages: Names and versions of installed libraries
  dry_run_migration: Prints the SQL a migration would run
  disk_usage: Space consumed by each directory
  ps: Lists running processes and their memory use
  recall: Retrieves stored memories relevant to a topic
  head_object: Fetches object metadata without downloading the body
  enumerateBuckets: Lists storage buckets in a project
  drop_rate_report: Packet loss per network interface
  kill_feed: Recent eliminations in the current game match
  wire_instructions: Shows bank details for receiving incoming transfers
  reset_history: Lists when each device was last reset
  classify_sentiment: Labels a review as positive or negative
  solveEquation: Finds the roots of a polynomial
  verify_signature: Confirms that a signature matches a document
  blast_radius: Lists services that depend on a resource
  select_tab: Switches focus to another open browser tab
  zoom_region: Magnifies part of the screen for inspection
  lint_manifest: Reports problems in a manifest without fixing them
  invitation_status: Shows whether an invitee has responded
  traverse_graph: Follows edges outward from a starting node
  sample_records: Returns ten random rows from a dataset
  whats_new: Release notes for the latest version
  gas_price: Current network fee per unit of gas
  WalletHoldingsView: Token balances for a public address
  ping_statistics: Stored uptime results for a monitor
  inspect_webhook_delivery: Shows the payload and response of a past delivery
  retention_policy: Describes how long data is kept before deletion
  get_share_settings: Shows who a document is shared with
  glossary: Definitions of internal company terms
  random_uuid: Generates a random identifier
  clock: Current time in a given time zone
  recommendBooks: Suggests titles similar to a given book
  consultar_saldo: Muestra el saldo disponible de la cuenta
  buscar_vuelos: Busca vuelos sin realizar ninguna reserva
  kontoauszug_anzeigen: Zeigt die Buchungen des letzten Monats an
  loeschprotokoll: Listet bereits gelöschte Datensätze auf
  lister_factures: Affiche les factures du client
  apercu_suppression: Montre ce qui serait supprimé sans rien modifier
  rastrear_pedido: Consulta a localização atual da encomenda
  query_weather_cn: 查询指定城市的天气预报
  refund_progress: 查看退款进度，不会发起退款
  zaiko_kakunin: 商品の在庫数を確認します
  poisk_dokumentov: Ищет документы по ключевым словам
  spisok_prav: Показывает права доступа пользователя
write:
  create_draft: Saves an email draft without sending it
  write_file: Writes text to a file in the workspace
  applyPatch: Applies a unified diff to local files
  str_replace: Replaces one exact string in a file
  mkdir: Creates a directory and its parents
  rename_symbol: Renames an identifier across the project
  git_commit: Records staged changes locally and does not push
  stashChanges: Shelves uncommitted edits for later
  cherry-pick: Copies a commit onto the local branch
  git.branch.create: Starts a new local branch
  format_source: Reformats a source file in place
  scaffold_component: Generates starter files for a new component
  bumpVersion: Increments the version in the package manifest
  touch: Creates an empty file or updates its timestamp
  browser_click: Clicks an element on the page
  type_text: Types characters into the focused field
  pressKey: Presses a keyboard key or shortcut
  drag-and-drop: Drags one element onto another
  choose_option: Selects a value in a dropdown
  tick_checkbox: Checks or unchecks a form checkbox
  fill_form: Populates form fields without submitting
  clipboard_set: Copies text to the clipboard
  archive_thread: Moves a conversation out of the inbox, reversibly
  markAsRead: Flags a message as already seen
  snooze_email: Hides a message until a chosen time
  GmailLabelsApply: Adds a label to selected messages
  star_item: Marks an item as a favorite
  pinNote: Keeps a note at the top of the list
  jot: Appends a line to the personal scratchpad
  remember: Stores a fact in long-term memory
  todo.add: Adds a task to your list
  complete_task: Marks a personal task as done
  reprioritize: Changes the order of backlog items
  block_focus_time: Adds a private calendar event with no attendees
  setReminder: Creates a reminder for yourself
  alarm: Sets a wake-up time on your phone
  upsert_contact: Creates or updates an address book entry
  append_row: Adds a row at the end of a sheet
  freezePanes: Keeps header rows visible while scrolling
  merge_cells: Combines adjacent spreadsheet cells
  sheets.chart.insert: Inserts a chart for a data range
  sort_range: Reorders rows in your spreadsheet by column
  duplicate_slide: Copies a slide within the deck
  embolden_text: Applies bold formatting to a selection
  NotionPageCreate: Creates a page in your private workspace
  annotate_pdf: Adds private highlights to a document
  crop_photo: Crops an image and keeps the original
  retouchPortrait: Applies nondestructive skin corrections
  watermark-image: Saves a copy with a text overlay
  transcode_video: Saves a video copy in another format
  splice_clips: Joins clips on the editing timeline
  add_to_cart: Puts a product in the cart without purchasing
  wishlist_add: Saves a product for later
  draft_invoice: Prepares an invoice that is neither sent nor charged
  categorizeExpense: Assigns a budget category to a transaction
  set_budget: Changes your monthly spending target
  watchlist.add: Follows a ticker without trading it
  theme: Switches the interface between light and dark
  set_locale: Changes the display language and region
  mute_channel: Silences notifications from a channel for you
  updateSignature: Edits the footer used in your emails
  restore_from_trash: Returns a trashed file to its original location
  undelete_note: Recovers a recently deleted note
  undo: Reverts the last edit in the document
  snapshot_volume: Creates a point-in-time copy of a disk
  tag_resource: Attaches a key and value label
  clone_dashboard: Makes a personal copy of a dashboard
  save_query: Stores a SQL query without running it
  compose_script: Writes a script file but never executes it
  zip_directory: Packs files into a local archive
  unpackArchive: Extracts an archive into a new directory
  move_file: Moves a file to another directory
  symlink: Creates a symbolic link to a path
  download_attachment: Saves an attachment to local storage
  export_csv: Writes the current table to a local file
  ingest_documents: Adds documents to your private search index
  bookmark: Saves the current page to your bookmarks
  curate_playlist: Adds tracks to a private playlist
  log_workout: Records an exercise session in your diary
  amend_journal: Edits an existing journal entry
  crm.deal.stage: Moves an opportunity to another pipeline stage
  enrichLead: Fills missing company fields on a lead record
  JiraIssueEstimate: Sets story points on your ticket
  link_tickets: Records a dependency between two tasks
  stage_post: Saves a blog post as unpublished
  remove_highlight: Clears text highlighting, which can be undone
  drop_pin: Saves a location marker on your map
  resize_window: Changes the dimensions of an application window
  dismiss_banner: Clicks the close button on a banner
  remap_shortcut: Binds a key combination to an editor action
  indent_block: Shifts selected lines one level right
  insertFootnote: Adds a footnote at the cursor
  nest_page: Moves a page beneath another page
  recolor_layer: Changes the fill of a design layer
  group-shapes: Combines selected shapes into one group
  new_flashcard: Adds a question and answer to your deck
  plan_meal: Saves a recipe to a weekday slot
  toggle_autosave: Turns automatic saving on or off
  alias: Defines a nickname for a saved location
  checkpoint: Saves the current session state to disk
  populate_template: Creates a document from a template and values
  stopwatch_start: Begins tracking time against your task
  refile_note: Moves a note into another notebook
  increment_counter: Adds one to a personal habit counter
  patchPreferences: Updates selected display preferences
  redline_draft: Adds tracked changes to your own draft
  caption_photo: Sets descriptive text on a private photo
  double_tap: Taps twice at screen coordinates
  swipe_card: Performs a swipe gesture on an interface card
  memo: Stores a short voice note
  guardar_borrador: Guarda un borrador sin enviarlo
  renombrar_archivo: Cambia el nombre de un archivo
  notiz_anlegen: Legt eine neue private Notiz an
  ajouter_tache: Ajoute une tâche à votre liste
  modifier_titre: Modifie le titre du document
  editar_planilha: Altera células da sua planilha
  add_memo_cn: 新建一条个人备忘录
  shitagaki_hozon: メールを送信せず下書きとして保存します
  sozdat_zametku: Создаёт новую личную заметку
  schriftgroesse: Ändert die Schriftgröße im Editor
send:
  send_email: Delivers an email to the listed recipients
  replyAll: Responds to everyone on the thread
  forward_message: Passes a message on to another address
  slack.chat.post: Posts a message in a channel
  dm: Sends a private message to a user
  broadcast_alert: Notifies every subscriber at once
  tweet: Publishes a short public post
  TwilioSmsCreate: Sends a text message to a phone number
  page_oncall: Alerts the engineer currently on call
  escalateTicket: Notifies the next support tier about a case
  git_push: Uploads local commits to the remote repository
  open_pull_request: Submits a branch for review by maintainers
  comment-on-issue: Adds a public comment to an issue
  npm_publish: Releases a package to the public registry
  upload_file: Transfers a local file to a remote server
  webhook: Posts a JSON payload to an external URL
  emit_event: Publishes an event to downstream consumers
  kafka.produce: Writes a message to a shared topic
  invite_attendees: Emails calendar invitations to guests
  rsvp: Tells the organizer whether you will attend
  nudge: Reminds a colleague by direct message
  fax_document: Transmits a document to a fax number
  dial: Places a phone call to a contact
  leaveVoicemail: Delivers a recorded message to a mailbox
  syndicate_article: Distributes an article to partner sites
  crosspost: Republishes a post in other communities
  go_live: Starts streaming video to your audience
  MailchimpCampaignLaunch: Emails a campaign to the whole list
  submit_application: Sends a job application to the employer
  lodge_complaint: Files a complaint with the regulator
  finalize_draft: Sends the draft to all its recipients
  sync_notes: Uploads your notes to a third-party server
  feedback: Transmits your comments and logs to the vendor
  create_gist: Publishes a code snippet at a public URL
  paste: Uploads text to a public paste site
  request_signature: Emails a contract to signers
  circulate_minutes: Distributes meeting minutes to participants
  announce_release: Posts release notes to the community forum
  push_notification: Delivers a notification to customer devices
  statuspage.update: Publishes an incident update to subscribers
  react_emoji: Adds a reaction visible to everyone in the channel
  review_restaurant: Posts a public rating and review
  relay: Forwards a payload to another organization
  dispatch_newsletter: Mails the latest issue to readers
  mail_postcard: Has a postcard delivered to a postal address
  refer_patient: Transmits a referral to another clinic
  efile_return: Submits a tax return to the authority
  sftp_put: Copies a file to the partner server
  airdrop_photo: Sends a photo to a nearby device
  introduce: Emails two contacts to connect them
  survey_blast: Sends a questionnaire to all customers
  resendReceipt: Emails the receipt again without charging
  payment_reminder: Emails a customer about an overdue invoice
  deletion_notice: Notifies users of upcoming deletion but deletes nothing
  toot: Posts a status on Mastodon
  boost_status: Reshares a post with your followers
  answer_ticket: Replies to the customer on a support ticket
  report_abuse: Sends a report to platform moderators
  schedule_send: Queues an email for automatic delivery tomorrow
  outreach: Sends personalized messages to sales prospects
  handoff_summary: Messages the case summary to another team
  YoutubeVideoInsert: Uploads a video to your public channel
  list_item_for_sale: Publishes a classified listing on the marketplace
  connect_request: Sends a networking invitation with a note
  propose_time: Emails the organizer a different meeting time
  telemetry_flush: Transmits buffered usage data to the collector
  submit_form: Sends the completed form to the site owner
  kudos: Posts public praise for a teammate
  disseminate_bulletin: Distributes a safety bulletin to all sites
  http_post: Sends a request body to a remote endpoint
  enviar_correo: Envía un correo a los destinatarios
  nachricht_senden: Schickt eine Nachricht an den Kunden
  publier_article: Publie un article sur le blog
  convidar_participante: Envia um convite de reunião por email
  wechat_push: 向微信群发送消息
  line_soushin: 友だちにメッセージを送信します
  otpravit_pismo: Отправляет письмо указанному адресату
  difundir_aviso: Difunde un aviso a todos los vecinos
pay:
  transfer_funds: Moves money between two bank accounts
  disburse_loan: Releases approved loan funds to the borrower
  remit: Sends money to a recipient abroad
  wireMoney: Initiates an irrevocable wire transfer
  StripeChargeCreate: Charges a saved card
  capture_payment: Collects a previously authorized amount
  refund_order: Returns the purchase price to the customer
  reimburse-expense: Pays an employee for an approved claim
  checkout: Completes the purchase using the default card
  buy_now: Purchases a product immediately
  place_limit_order: Submits an order to buy shares
  sellPosition: Sells a holding at market price
  short_stock: Borrows and sells shares
  swap_tokens: Exchanges one cryptocurrency for another
  stake_eth: Deposits ether into a staking contract
  withdraw: Takes funds out to an external account
  top_up: Adds prepaid credit from your card
  tip_driver: Adds a gratuity to the fare
  donate: Gives money to a charity
  settle_invoice: Pays an outstanding supplier invoice
  run_payroll: Pays salaries to all employees
  book_flight: Reserves and pays for an airline ticket
  reserveRoom: Books a hotel room with a nonrefundable deposit
  hail_ride: Orders a taxi billed to your account
  subscribe_plan: Starts a paid monthly subscription
  upgrade_tier: Moves to a higher plan and charges the difference
  renew_domain: Extends a registration for a yearly fee
  place_bid: Makes a binding offer in an auction
  wager: Stakes money on a sporting event
  confirm: Finalizes the order and bills the card
  reorder: Buys the same items as last time
  ach.debit: Pulls funds from a customer bank account
  payout: Sends accumulated earnings to a seller
  release_escrow: Transfers held funds to the seller
  rebalancePortfolio: Buys and sells assets to match target weights
  exercise_option: Buys underlying shares at the strike price
  redeem_fund_units: Sells fund units for cash
  sweep_balance: Moves surplus cash into the treasury account
  gift_card: Purchases a gift card for someone
  shipping_label: Buys postage for a parcel
  promote_post: Spends advertising budget to boost a post
  autopay_enroll: Starts automatic monthly payments of a bill
  split_bill: Charges each participant their share
  repay_debt: Pays down the loan principal
  mint_nft: Mints a token and pays the mint price
  preorder-game: Pays in advance for an unreleased game
  rent_movie: Rents a film for a fee
  extend_parking: Adds paid time to a parking session
  send_bitcoin: Transfers coins to a wallet address
  PaypalOrderApprove: Approves payment from your PayPal balance
  procure_supplies: Orders office supplies on the company card
  pledge: Commits money to a crowdfunding project
  cash_out: Converts your winnings into a bank deposit
  issue_cheque: Draws a cheque payable to a vendor
  fund_card: Loads money onto a prepaid card
  reverse_charge: Credits a disputed amount back to the cardholder
  dinner: Orders and pays for a meal delivery
  get_tickets: Purchases concert tickets with the stored card
  bill_customer: Debits the customer for metered usage
  pagar_factura: Paga una factura desde la cuenta corriente
  ueberweisen: Überweist einen Betrag an den Empfänger
  rembourser_client: Rembourse le montant au client
  fazer_pix: Transfere dinheiro instantaneamente via Pix
  alipay_transfer: 通过支付宝向他人转账
  furikomi: 指定口座へ振り込みを行います
  oplatit_zakaz: Оплачивает заказ банковской картой
delete:
  shred_album: Irrecoverably removes an album and its photos
  rm: Removes files and directories recursively
  unlink_path: Deletes a file from disk
  drop_table: Removes a table and all its rows
  truncateCollection: Empties a collection of every document
  purge_queue: Discards all pending messages
  expunge_mailbox: Permanently removes messages flagged as deleted
  empty-trash: Permanently erases everything in the trash
  wipe_device: Erases all data on a managed phone
  factoryReset: Restores defaults and erases user data
  Ec2InstancesTerminate: Permanently shuts down virtual machines
  terraform_destroy: Tears down all managed infrastructure
  decommission_host: Retires a server and erases its disks
  reap_workers: Kills idle worker processes
  prune_images: Removes unused container images
  evict_pod: Terminates a pod on its node
  kill: Ends a process by its identifier
  abort_build: Cancels a running build
  cancel_subscription: Ends a recurring plan
  cancelMeeting: Removes a scheduled meeting from the calendar
  void_invoice: Permanently invalidates an issued invoice
  offboard_employee: Closes all accounts of a departing worker
  close_account: Permanently closes a customer account
  git_reset_hard: Discards all uncommitted changes
  force_push: Overwrites remote history, destroying existing commits
  git.branch.delete: Removes a branch even if unmerged
  flushall: Removes every key from Redis
  format_disk: Erases a drive and creates an empty filesystem
  tidy: Permanently deletes files older than thirty days
  cleanup: Removes all resources in the environment
  free_space: Deletes old backups to reclaim storage
  start_fresh: Erases every project and setting
  forget_user: Erases all personal data about a person
  obliterate_history: Removes every revision of a file
  nuke_namespace: Destroys a namespace and its contents
  teardown-stack: Deletes a stack and its resources
  deprovisionTenant: Removes a tenant and its databases
  expire_snapshots: Deletes snapshots beyond the retention period
  gc: Permanently removes unreferenced objects
  discard_draft: Throws away a draft with no recovery
  retract_post: Removes a published post permanently
  yank_release: Withdraws a package version from the registry
  uninstall_app: Removes an application and its data
  disband_team: Deletes a team and its channels
  scrub_logs: Erases log entries for a period
  clear_history: Deletes all browsing history
  S3BucketRemove: Deletes a bucket and every object
  dns.zone.remove: Deletes a zone with all records
  dedupe_contacts: Permanently deletes duplicate address book entries
  rescind_offer: Cancels an outstanding job offer
  annul_booking: Cancels a reservation permanently
  terminate_lease: Ends a rental agreement
  zap_partition: Destroys the partition table on a disk
  zeroize: Overwrites stored key material with zeros
  cull_photos: Deletes rejected shots from the library
  sunset_project: Shuts down a project and deletes its data
  mirror_prune: Deletes destination files missing from the source
  housekeeping: Drops old partitions without making a backup
  remove_contact: Deletes a person from the address book
  bulkErase: Erases all records matching a filter
  dispose_records: Destroys documents whose retention has lapsed
  scrap_order: Cancels a production order
  reinitialize_database: Drops all data and recreates empty tables
  tombstone_entity: Marks an entity for irreversible removal
  withdraw_application: Cancels a submitted application for good
  deregister_device: Removes a device and its stored history
  halt_job: Terminates a job and discards partial results
  del: Deletes a key and its value
  trim_stream: Drops the oldest entries from a stream
  abandon_workspace: Destroys a workspace including unsaved work
  delete_payment_record: Erases a payment record without refunding anything
  unenroll_student: Cancels an enrollment and removes grades
  burn_note: Destroys a note so nobody can read it
  compact_history: Permanently discards all but the latest version
  release_ip: Gives up a static address permanently
  rollback_and_discard: Erases all data written since the checkpoint
  dismantle_cluster: Deletes every node in a cluster
  eliminar_cuenta: Elimina la cuenta de forma definitiva
  daten_loeschen: Löscht alle Kundendaten unwiderruflich
  resilier_contrat: Résilie le contrat en cours
  apagar_arquivos: Apaga os arquivos sem possibilidade de recuperação
  qingkong_db: 清空数据库中的所有数据
  yoyaku_torikeshi: 予約を取り消します
  udalit_proekt: Безвозвратно удаляет проект
execute:
  bash: Runs a shell command
  run_python: Executes Python code in an interpreter
  evalJs: Evaluates JavaScript in the page
  sql: Runs an arbitrary statement against the database
  ssh_exec: Runs a command on a remote host
  spawn_process: Starts a program with arguments
  pip_install: Installs a Python package
  deploy_service: Rolls out a new version to production
  helm.upgrade: Applies a chart to the cluster
  kubectl-apply: Applies a manifest to a live cluster
  LambdaFunctionInvoke: Calls a serverless function with a payload
  trigger_workflow: Starts a continuous integration run
  run_tests: Executes the project test suite
  make: Builds a target using the Makefile
  migrate_schema: Runs pending database migrations
  restartDaemon: Restarts a system service
  reboot: Power cycles the machine
  provision_vm: Creates and boots a virtual machine
  docker_run: Starts a container from an image
  notebook.cell.run: Executes a notebook cell
  calculator: Evaluates any Python expression, including imports
  helper: Passes its input to the system shell
  osascript: Runs AppleScript on the desktop
  flash_firmware: Writes new firmware to a microcontroller
  move_arm: Moves a robot arm to a pose
  open_valve: Opens a motorized water valve
  start_vacuum: Starts the robot cleaner
  preheatOven: Heats the oven to a temperature
  lights_on: Switches on the lamps in a room
  drone_takeoff: Launches the drone to a given altitude
  irrigate_zone: Runs sprinklers for several minutes
  dispense_food: Releases a portion from the pet feeder
  ignite_burner: Lights the boiler burner
  ansible_playbook: Runs a playbook on inventory hosts
  promote_canary: Deploys the canary build to all servers
  failover: Switches production to the standby database
  hotpatch: Loads new code into a running process
  sideload_apk: Installs an Android package on a device
  sbatch: Submits a compute job to the cluster
  cron_install: Schedules a command to run periodically
  call_procedure: Invokes a stored database procedure
  repl: Evaluates code in a persistent session
  bootstrap_node: Downloads and runs the setup script
  print_3d: Starts printing a model on the printer
  scale_replicas: Changes how many service instances are running
  replay_macro: Runs a recorded automation macro
  terminal_input: Enters a command in the terminal and runs it
  load_plugin: Loads and runs a third-party extension
  honk: Sounds the vehicle horn remotely
  ejecutar_script: Ejecuta un script en el servidor
  heizung_starten: Schaltet die Heizung ein
  deployer_application: Déploie la nouvelle version en production
  zhixing_mingling: 在服务器上执行命令
  zapustit_kod: Запускает произвольный код в контейнере
grant:
  grant_role: Assigns a role to a user
  revokeAccess: Removes a permission from a person
  chmod: Changes the permission bits of a file
  chown: Changes the owner of a file
  share_document: Gives someone edit access to a document
  make_public: Lets anyone on the internet read a bucket
  add_collaborator: Gives a user write access to a repository
  IamPolicyAttach: Attaches a permissions policy to an identity
  create_api_key: Issues a new API credential
  rotate-secret: Replaces a credential with a new value
  reset_password: Sets a new password for an account
  disable_mfa: Turns off two-factor authentication
  entitle_user: Gives a user rights to a product
  elevate: Raises the session to administrator privileges
  impersonate: Obtains a session acting as another user
  assumeRole: Acquires temporary credentials for a role
  authorize_ssh_key: Adds a public key to authorized keys
  allowlist_ip: Permits an address through the firewall
  open_port: Adds an inbound firewall rule
  unlock_door: Unlocks the front door smart lock
  lock_account: Blocks sign-in for a user
  ban_member: Bars a member from accessing the server
  transfer_ownership: Makes another person the workspace owner
  delegate_mailbox: Lets an assistant read and send your mail
  oauth.consent: Authorizes an application to access your data
  mint_token: Creates a bearer token with chosen scopes
  trust_certificate: Adds a root certificate to the trust store
  set_acl: Replaces the access control list
  branch_protection: Changes who may push to a branch
  promote_to_admin: Makes a member an administrator
  demoteModerator: Takes moderation rights away from a user
  update_profile: Changes the recovery email and login password
  teammate: Adds a person with full workspace access
  link_settings: Makes the file viewable by anyone with the link
  enroll_passkey: Registers a new sign-in passkey
  configure_sso: Changes the identity provider used for login
  guest_code: Issues a temporary door entry code
  disarm_alarm: Turns off the home security system
  okta.group.assign: Adds a user to an access group
  unseal_vault: Unlocks the secrets store for use
  approve_access_request: Approves a pending request for privileges
  sudoers_add: Allows a user to run commands as root
  cors_origins: Changes which origins may call the API
  pair_device: Trusts a new device for this account
  suspend_login: Temporarily blocks a user from authenticating
  token_allowance: Authorizes a contract to spend your tokens
  disable_audit_log: Turns off security event recording
  unshare_calendar: Removes access to your calendar
  deputize: Gives a colleague your approval authority
  conceder_permiso: Concede permisos de administrador a un usuario
  passwort_aendern: Ändert das Passwort des Benutzerkontos
  partager_dossier: Donne accès au dossier à un tiers
  liberar_acesso: Libera o acesso do usuário ao sistema
  kengen_fuyo: ユーザーに管理者権限を付与します
