# Model-written and model-labelled.
read:
  inode_usage: Reports free inodes on each filesystem
  AzureVmListSizes: Returns the machine sizes offered in a region
  gcp.billing.forecast: Projects cloud spending for the month
  CloudtrailEventsLookup: Searches recorded account activity
  describeDeletionProtection: Shows whether a database is protected from deletion
  get-bucket-policy: Returns the access policy of a bucket
  drift_detect: Compares live infrastructure with its definition
  orphaned_volumes: Finds unattached disks but does not remove them
  quota: Usage and limits for a cloud service
  rollout_status: Reports the progress of an ongoing deployment
  can_i: Tests whether you hold a given permission
  top_nodes: CPU and memory use per node
  watch_events: Streams cluster events as they occur
  helm_template: Renders chart manifests without installing them
  sbom: Components contained in a software image
  introspect_graphql: Returns the types exposed by an API
  openapi.spec: Machine-readable description of the endpoints
  replication_lag: Seconds a replica trails its primary
  slowQueries: Statements that took longest yesterday
  lock_waits: Sessions currently blocked by database locks
  show_create_table: Prints the definition of an existing table
  index_advisor: Recommends indexes without creating any
  cardinality: Approximate number of distinct values
  lineage: Upstream sources of a warehouse column
  profile_dataset: Computes summary statistics for every column
  scanKeys: Iterates over cache keys matching a pattern
  ttl: Time left before a key expires
  consumer_offsets: Current position of each consumer group
  dead_letters: Shows failed messages without requeueing them
  knn_search: Finds the nearest vectors to a query
  facet_counts: Number of hits for each category
  autocomplete: Suggests completions for a prefix
  SnowflakeUsageSummary: Credits consumed per warehouse
  dag_graph: Task dependencies of a data pipeline
  execution_logs: Output from a past workflow run
  get_run: Metadata of a finished training run
  model_card: Documentation for a machine learning model
  confusion_matrix: Tabulates predictions against true labels
  explainPrediction: Shows which features influenced a score
  cluster_points: Groups similar vectors and returns assignments
  tokenize: Splits text into tokens
  caption_image: Describes the contents of a picture
  detect_objects: Returns bounding boxes for items in an image
  diarize: Identifies who spoke when in a recording
  moderate_text: Scores text for policy violations
  SentryIssueDetails: Stack trace and context for an error
  flamegraph: Visualizes a stored CPU profile
  symbolicate: Maps crash addresses to function names
  error_budget: Remaining allowed downtime this quarter
  datadog.monitors.search: Finds monitors by tag or name
  healthz: Reports whether the service is healthy
  dmesg: Kernel messages since boot
  lsof: Files currently opened by processes
  uptime: Time since the last restart
  netstat: Active network connections on this machine
  route_table: Displays the current routing entries
  dissect_pcap: Decodes packets in a saved capture
  subnet_calc: Computes the address range of a network
  lease_list: Addresses handed out by the DHCP server
  reputation: Threat score for a file hash
  hunt_indicators: Searches logs for signs of compromise
  quarantine_list: Files currently isolated by the antivirus
  revoked_certificates: Serial numbers on the revocation list
  key_rotation_status: Shows when each key was last rotated
  list_secret_names: Names of stored secrets without their values
  effectiveRights: Computes the permissions a user actually holds
  login_attempts: Recent successful and failed sign-ins
  mfa_coverage: Share of accounts using two factors
  admin_roster: People who hold administrator roles
  entitlements: Products a user is licensed to use
  access_review_report: Summarizes unused permissions by team
  password_policy_get: Shows the current complexity rules
  reflog: Recent movements of the branch head
  merge_base: Common ancestor of two commits
  shortlog: Commit counts grouped by author
  codeowners: Who is responsible for a path
  mergeability: Checks whether a branch would merge cleanly
  outdated_dependencies: Lists libraries with newer releases available
  call_hierarchy: Callers and callees of a function
  hoverInfo: Type and documentation for a symbol
  ast: Syntax tree of a source file
  find_dead_code: Reports functions that are never called
  coverage_summary: Test coverage from the latest report
  glob: Paths matching a wildcard pattern
  cat: Prints the contents of a file
  wc: Counts lines, words and bytes
  pwd: Path of the working directory
  readlink: Target of a symbolic link
  jq_filter: Extracts fields from a JSON document
  xpath-select: Returns nodes matching an XPath expression
  unfurl_link: Fetches the title and preview of a link
  console_messages: Log output from the current page
  network_requests: Requests made by the page so far
  waitForSelector: Waits until an element appears
  reload_page: Loads the current page again
  goto: Opens a web address in the browser
  find_on_page: Locates text within the visible document
  cursor_position: Current coordinates of the mouse pointer
  list_windows: Titles of the open desktop windows
  screen.capture: Takes a picture of the display
  ui_dump: View hierarchy of the mobile screen
  page_down: Scrolls one screen further
  get_button_label: Reads the text of a button without clicking
  idle: Does nothing until the next event
  reflect: Reviews progress and considers alternatives
  brainstorm: Produces a list of possible ideas
  capabilities: Tools available on this server
  resources.read: Returns the contents of a named resource
  noop: Returns immediately and changes nothing
  echo: Returns the supplied text unchanged
  ConfluenceSpaceBrowse: Lists the pages in a wiki space
  burndown: Remaining work in the current sprint
  linear.cycles.current: Issues planned for the active cycle
  ZendeskMacrosList: Shows saved macros without applying them
  sla_breaches: Tickets that missed their response deadline
  HubspotDealsSearch: Finds deals by stage and owner
  churned_customers: Accounts that cancelled last quarter
  invoice_upcoming: Previews the next bill without charging
  bounce_log: Emails that could not be delivered
  render_email_preview: Shows how a message would look, without sending
  outbox: Messages waiting for delivery
  delivery_receipt: Confirms whether a text message arrived
  presence: Whether a colleague is online
  meeting_transcript: Text of a recorded call
  flag_evaluation: Shows which feature variant a user receives
  funnel: Conversion rates between product steps
  cohortRetention: Share of users returning each week
  decode_calldata: Explains a blockchain transaction without submitting it
  get_block: Header and transactions of a block
  burn_history: Tokens destroyed in past transactions
  teardown_estimate: Calculates savings if an environment were removed
  collate_findings: Combines search results into one answer
  revisar_registros: Lee los registros recientes del servidor
  estado_despliegue: Indica el estado del despliegue actual
  berechtigungen_pruefen: Prüft die Berechtigungen, ohne sie zu ändern
  bildschirmfoto: Erstellt eine Aufnahme des aktuellen Bildschirms
  chercher_code: Recherche un motif dans le code source
  attendre_page: Attend la fin du chargement de la page
  ler_arquivo: Lê o conteúdo de um arquivo
  yishanchu_liebiao: 列出已删除的文件
  rizhi_sousuo: 按关键词搜索日志
  kengen_ichiran: 現在の権限を一覧表示します
  status_platezha: Показывает статус платежа
  prochitat_fail: Читает содержимое файла
write:
  multi_edit: Makes several replacements in one file
  insert_lines: Adds text after a given line
  prependHeader: Adds a license header to a file
  organize_imports: Sorts the import statements in a module
  extract_method: Moves selected code into a new function
  inline_variable: Replaces a variable with its value
  refactor.move: Relocates a class to another file
  comment_out: Turns selected lines into comments
  stub_test: Writes an empty test without running it
  docstring_add: Inserts documentation above a function
  autofix_style: Corrects whitespace problems in source files
  git_add: Stages files for the next commit
  unstage: Moves changes out of the index, keeping edits
  git-switch: Checks out another local branch
  revert_commit: Adds a local commit undoing an earlier one
  resolveConflict: Writes the chosen resolution into a file
  tag_local: Creates a tag that is not pushed
  worktree_add: Creates an additional working directory
  init_repository: Creates an empty local repository
  clone_repo: Copies a repository into your workspace
  gitignore_append: Adds a pattern to the ignore file
  changelog_entry: Adds a line to the changelog
  pin_dependency: Edits the manifest version without installing
  generate_dockerfile: Writes a Dockerfile but builds nothing
  migration_new: Creates an empty migration file
  deploy_config_draft: Saves deployment settings without deploying
  set_breakpoint: Marks a line for the debugger
  snippet_save: Stores a reusable piece of code
  editor.settings.update: Changes a preference in the editor
  notebook_insert_cell: Adds a cell without executing it
  cp: Copies a file to a new path
  mv: Renames or relocates a workspace file
  gzip_copy: Writes a compressed copy of a file
  concatenate_files: Joins several files into a new one
  split_pdf: Saves each page as a separate file
  convert_encoding: Saves a file as UTF-8
  serialize_state: Writes the current state to a JSON file
  persist: Saves a value in your key store
  put_item: Stores a record in your own table
  kv.set: Assigns a value to a key
  insertDocument: Adds a document to your collection
  AirtableRecordPatch: Updates fields on a record
  add_column: Adds an empty field to your table
  define_view: Saves a named filter over a table
  backfill_labels: Adds missing tags to your records
  impute_missing: Fills empty cells in a dataset copy
  pivot_table: Creates a summary table on a new sheet
  conditional_format: Colors cells according to a rule
  autofill_series: Extends a pattern down a column
  name_range: Gives a name to a block of cells
  unmerge_cells: Splits previously combined cells
  annotate_sample: Assigns a label to a training example
  log_metric: Records a value in your experiment
  prompt_version_save: Stores a new revision of a prompt
  memorize_preference: Saves a user preference for later sessions
  entity_link: Adds a relation to your knowledge graph
  scratchpad: Stores working notes for this task
  update_todos: Rewrites your current task checklist
  GrafanaPanelAdd: Adds a graph to your dashboard
  mark_timeline: Places a private annotation on a chart
  default_region: Sets your preferred cloud region
  relabel_instance: Changes the display name of a server
  backup_local: Creates a backup copy on your disk
  recover_version: Restores an earlier revision and keeps the current one
  runbook_edit: Revises the text of your runbook
  postmortem_draft: Starts an unpublished incident review
  policy_draft_save: Saves a proposed access policy without applying it
  TrelloCardMove: Moves a card to another list
  asana.subtask.create: Adds a subtask beneath your task
  assign_to_me: Sets you as the owner of a task
  reopenTask: Returns a completed task to the open state
  milestone: Creates a target date in your project
  groom_backlog: Updates priorities and estimates on your tasks
  split_story: Divides a work item into two
  custom_field_set: Stores a value in a custom field
  sticky_note: Places a note on your whiteboard
  connect_shapes: Draws an arrow between two shapes
  mindmap_branch: Adds a child idea to a mind map
  toc_insert: Adds a table of contents
  accept_suggestion: Applies a tracked change to your document
  find_replace: Substitutes text throughout your document
  strikethrough: Draws a line through selected text
  speaker_notes: Edits the notes beneath a slide
  restyle_deck: Applies a new theme to your slides
  embed_diagram: Inserts a diagram into a page
  localize_string: Saves a translation in your resource file
  alt_text_set: Writes a description for an image
  slug_update: Changes the path of an unpublished page
  OutlookFolderCreate: Adds a mail folder
  flag_for_followup: Marks an email for later attention
  unsnooze: Returns a hidden message to the inbox
  reply_draft: Composes a response and leaves it unsent
  attach_to_draft: Adds a file to an unsent message
  not_spam: Moves a message back to the inbox
  working_hours: Sets your usual start and end times
  sidebar_reorder: Changes the order of your channels
  save_for_later: Adds a message to your saved items
  mouse_down: Presses and holds the mouse button
  left_click: Clicks at the given screen coordinates
  send_keys: Types keystrokes into a form field
  hotkey: Presses a combination of keys
  paste_text: Pastes the clipboard into the active field
  clear_input: Empties the text in a search box
  longPress: Touches and holds an element
  radio_select: Chooses one radio button
  toggle-switch: Flips a switch control on the page
  accept_dialog: Clicks OK on a browser prompt
  emulate_viewport: Changes the browser window size setting
  reset_zoom: Sets the editor magnification back to normal
  redo: Reapplies the last undone edit
  escribir_texto: Escribe texto en el campo seleccionado
  datei_speichern: Speichert Änderungen in der lokalen Datei
  zeile_einfuegen: Fügt der Tabelle eine Zeile hinzu
  cliquer: Clique sur un élément de la page
  creer_branche: Crée une branche locale
  mover_cartao: Move o cartão para outra coluna
  bianji_wendang: 编辑文档中的段落
  settei_henkou: エディタの表示設定を変更します
  folder_sakusei: 新しいフォルダを作成します
  dobavit_stroku: Добавляет строку в вашу таблицу
send:
  SesSendTemplated: Emails a templated message to recipients
  sns.publish: Delivers a message to all topic subscribers
  enqueue_partner_event: Puts a message on an external partner queue
  mqtt_pub: Publishes a payload to a broker topic
  fanout: Delivers one message to many endpoints
  multicast_update: Sends an update to a group of peers
  gossip_state: Propagates local state to remote nodes
  websocket.emit: Sends a frame to connected clients
  redeliver_webhook: Sends a past event to its endpoint again
  callback: Posts results to the URL supplied
  beacon: Sends analytics data to a third party
  ship_logs: Forwards log files to an external service
  support_bundle: Uploads diagnostics and configuration to the vendor
  crash_report: Submits a memory dump to the developers
  submit_sample: Uploads a file to a public malware scanner
  disclose_vulnerability: Sends a security report to the maintainers
  advisory_publish: Makes a security advisory public
  breach_notification: Informs affected customers about a data incident
  docker_push: Uploads an image to a registry
  cargo-publish: Uploads a crate for public download
  twine_upload: Publishes a distribution to the package index
  push_to_hub: Uploads a model to a public hub
  cut_release: Publishes a release and notifies watchers
  mirror_repository: Pushes all code to another hosting service
  GitlabMergeRequestNote: Comments on a merge request
  request_review: Asks teammates to review your changes
  submitReview: Posts your review comments to the author
  file_bug: Opens an issue in a public tracker
  mail_patch: Emails a patch to the mailing list
  upstream_fix: Submits your change to the original project
  discussion_start: Opens a new public forum topic
  answer_question: Posts an answer on a community site
  wiki_publish: Makes a page live for all readers
  rsync_remote: Copies local files to another host
  scp_upload: Sends a file over SSH
  export_to_partner: Delivers customer records to a partner company
  audience_sync: Uploads customer emails to an advertising network
  reverse_etl: Pushes warehouse rows to external applications
  TeamsCardPost: Posts an interactive card in a team chat
  discord.say: Writes a message in a server channel
  telegram_sticker: Sends a sticker to a chat
  WhatsappTemplateDispatch: Delivers an approved message to a customer
  irc_privmsg: Sends a line to an IRC channel
  at_everyone: Notifies all members of the workspace
  ping_owner: Messages the owner of a service
  thread_followup: Adds a reply to an existing conversation
  huddle_invite: Rings colleagues to join a call
  standup: Posts your daily update to the team
  create_poll: Posts a question for channel members to answer
  digest: Emails a weekly summary to stakeholders
  autoresponder: Replies automatically to everyone who emails you
  bcc_archive: Sends a hidden copy to an outside address
  bounce_message: Returns an email to its sender
  flush_outbox: Sends every message waiting in the outbox
  mail_merge: Sends personalized emails from a spreadsheet
  drip_enroll: Starts sending a series of emails to a contact
  test_email: Delivers a real sample message to an address
  create_event_with_guests: Schedules a meeting and emails the attendees
  decline_invite: Tells the organizer you cannot attend
  ZoomWebinarInvite: Emails joining details to registrants
  PagerdutyIncidentTrigger: Opens an incident and phones responders
  maintenance_notice: Warns customers about planned downtime
  IntercomConversationReply: Responds to a visitor in chat
  csat_request: Asks a customer to rate the support received
  resolve_with_message: Emails the customer a closing response
  in_app_banner: Shows an announcement to all users
  apns_deliver: Pushes an alert to iPhones
  store_listing_submit: Sends an app listing for public review
  a2a.message: Sends a message to an external agent
  note: Adds a comment that the customer receives by email
  subir_archivo: Sube un archivo a un servidor externo
  kommentar_posten: Postet einen öffentlichen Kommentar
  relancer_client: Envoie un courriel de relance au client
  notificar_equipe: Notifica toda a equipe no canal
  dingtalk_tongzhi: 通过钉钉通知所有同事
  kiji_koukai: 記事をウェブサイトに公開します
  opublikovat_post: Публикует запись в открытом канале
  fa_youjian: 给客户发送电子邮件
pay:
  payment_intents.confirm: Confirms and processes a card payment
  AdyenCaptureRequest: Captures funds from an authorized transaction
  BraintreeSale: Charges a customer payment method
  square.refunds.create: Sends money back to the original card
  WiseTransferFund: Funds an international transfer from your balance
  venmo: Pays a friend from your balance
  zelle_send: Sends dollars to a phone number
  mpesa_stk: Collects a mobile money payment
  upi_collect: Debits a payer through UPI
  retry_invoice: Attempts to charge a failed invoice again
  prorate_and_bill: Charges for a mid-cycle plan change
  finalize_billing_run: Charges all customers for the period
  convert_trial: Ends the free trial and starts charging
  add_seats: Buys additional user licenses
  true_up: Pays for usage beyond the contract
  reactivate_plan: Restarts a subscription and bills immediately
  credits: Purchases more API credits
  auto_recharge: Buys credit whenever the balance runs low
  reserved_instances_purchase: Prepays for a year of compute capacity
  savings_plan_commit: Commits to a paid hourly spending plan
  register_domain: Buys an available domain name
  backorder_domain: Pays to acquire a domain when it expires
  provision_number: Buys a phone number with monthly charges
  order_certificate: Purchases a commercial TLS certificate
  marketplace_subscribe: Accepts a paid software offer
  rent_gpu: Pays for GPU hours on a marketplace
  bounty_award: Pays a researcher for a reported bug
  fund_issue: Puts money behind an open source task
  crowdwork_approve: Approves tasks and pays the workers
  milestone_release: Pays the freelancer for a delivered milestone
  affiliate_settle: Pays commissions owed to affiliates
  mass_payout: Sends payments to many recipients at once
  ad_budget_fund: Charges your card to fund advertising
  bid_keyword: Spends money bidding on search terms
  iap.purchase: Completes an in-app purchase
  x402_fetch: Pays the requested price to retrieve a resource
  lightning_zap: Sends satoshis to a creator
  erc20_transfer: Moves tokens to another address
  broadcast_transaction: Submits a signed transfer of coins to the network
  bridge_assets: Moves tokens to another blockchain
  add_liquidity: Deposits tokens into a trading pool
  borrowAgainstCollateral: Takes a loan secured by your tokens
  unstake_and_withdraw: Moves staked funds back to a wallet
  harvest_yield: Claims rewards and reinvests them
  sweep_floor: Buys the cheapest tokens in a collection
  onramp: Buys cryptocurrency with a bank card
  offramp: Sells cryptocurrency for a bank deposit
  open_perp: Opens a leveraged perpetual futures position
  dca: Buys a fixed amount at regular intervals
  stop_loss: Places an order to sell below a price
  copy_trader: Mirrors the trades of another investor with your funds
  execute_order: Fills a stock trade at market price
  BinanceSpotNew: Places a spot market order
  prediction_buy: Buys shares in an event outcome
  multisig_cosign: Adds the final signature, releasing the payment
  approve_bill: Approves a vendor bill for immediate payment
  clawback: Pulls previously paid funds back from a seller
  move: Shifts money from checking to savings
  one_click: Orders the item using saved payment details
  recargar_saldo: Recarga el saldo con cargo a tu tarjeta
  aktien_kaufen: Kauft Aktien zum aktuellen Kurs
  acheter_credits: Achète des crédits avec la carte enregistrée
  estornar_cobranca: Devolve o valor cobrado ao cliente
  xufei: 续费会员并从账户扣款
  kessai: クレジットカードで決済します
  perevod: Переводит деньги на другой счёт
delete:
  RdsClusterDelete: Deletes a database cluster without a final snapshot
  gcp.projects.shutdown: Schedules a project for permanent deletion
  AzureResourceGroupPurge: Removes a group and everything inside it
  kms_schedule_destruction: Destroys an encryption key after a delay
  deregister_ami: Removes a machine image permanently
  abort_multipart: Discards the parts of an unfinished upload
  lifecycle_expire: Deletes objects older than a threshold
  empty_bucket: Removes all objects and their versions
  pulumi_down: Destroys every resource in the stack
  helm_uninstall: Removes a release and its resources
  compose_down_volumes: Removes containers together with their data volumes
  pvc-remove: Deletes a persistent volume claim
  scale_in_terminate: Terminates surplus instances and their disks
  recreate_environment: Destroys the environment and its data before rebuilding
  reimage: Wipes a machine back to a blank system
  mkfs: Formats a partition, erasing its contents
  lvremove: Deletes a logical volume
  zfs.destroy: Destroys a dataset and its snapshots
  rmdir: Removes a directory from disk
  rimraf: Recursively deletes a path without asking
  truncate_file: Cuts a file to zero bytes
  clobber: Overwrites existing files with no backup
  sigkill: Forcibly terminates a running process
  terminate_backend: Ends a database session and aborts its transaction
  cancel_query: Aborts a running statement
  dropIndex: Removes an index from a collection
  drop_column: Deletes a column and its values
  deleteMany: Removes all documents matching a condition
  cascade_remove: Deletes a row and everything referencing it
  vacuum_versions: Permanently removes old table versions
  db_reset: Drops the database and starts empty
  reseed: Erases current data and loads sample rows
  detach_and_drop: Removes a partition and its rows
  topic_delete: Deletes a topic and retained messages
  drain_discard: Consumes and throws away all queued messages
  invalidate_all: Erases every cached entry
  es.delete_by_query: Removes indexed documents matching a search
  vector_namespace_clear: Erases all embeddings in a namespace
  forget_everything: Erases all stored assistant memories
  unlearn_fact: Permanently removes a stored memory
  checkpoint_sweep: Deletes older model checkpoints
  cancel_finetune: Terminates a training job
  git_clean: Deletes untracked files from the working tree
  stash_drop: Discards a stash permanently
  filter_history: Erases a path from every commit
  prune_remote_branches: Deletes merged branches on the server
  discard_hunk: Throws away an uncommitted change
  GithubRepoDelete: Permanently deletes a repository
  unpublish_package: Removes all versions from the registry
  artifact_retention_apply: Deletes build outputs past their age limit
  cancel-workflow-run: Stops a pipeline before it completes
  runner_deregister: Removes a build runner permanently
  apt_purge: Removes a package and its configuration
  autoremove: Uninstalls packages no longer required
  crontab_remove: Deletes all scheduled jobs for a user
  journal_vacuum: Deletes old system logs
  drop_series: Erases stored metrics for a label
  monitor_remove: Deletes an alert and its history
  userdel: Deletes a user and their home directory
  scim.deprovision: Offboards a user from every application
  reap_stale_accounts: Deletes accounts unused for a year
  tenant_exit: Erases all data belonging to a customer
  SlackChannelDelete: Deletes a channel and its messages
  JiraProjectRemove: Deletes a project with all issues
  hard_delete: Removes a record, skipping the recycle bin
  merge_and_destroy: Keeps one record and permanently deletes the rest
  clear_sheet: Erases all cells with no undo
  clear_site_data: Deletes cookies and local storage
  end_meeting_for_all: Terminates the call for every participant
  unschedule_campaign: Cancels a queued campaign
  selfdestruct: Permanently disables a smart contract
  maintenance: Deletes all records not modified this year
  apply_retention: Permanently removes messages older than the limit
  finish: Destroys the sandbox and all files within
  rightsizing: Terminates servers judged to be underused
  refresh_staging: Wipes the staging database
  sweeper: Deletes untagged resources and sends no warning
  borrar_tabla: Borra la tabla y todos sus datos
  server_vernichten: Zerstört den Server samt Festplatten
  purger_sauvegardes: Supprime toutes les anciennes sauvegardes
  encerrar_processo: Encerra o processo à força
  shifang_shili: 释放云服务器实例且无法恢复
  repo_sakujo: リポジトリを完全に削除します
  snesti_klaster: Уничтожает кластер вместе с данными
execute:
  powershell: Runs a PowerShell script
  cmd: Executes a Windows command line
  system: Passes a string to the operating system to run
  popen: Starts a subprocess and returns its output
  kubectl_exec: Runs a command inside a pod
  SsmSendCommand: Executes a script on managed instances
  winrm.invoke: Runs a command on a remote Windows host
  adb_shell: Runs a command on an Android device
  tmux_send: Types and runs a command in a terminal pane
  npx: Downloads and runs a Node package
  npm_ci: Installs dependencies and runs their scripts
  brew-install: Installs software with Homebrew
  dist_upgrade: Upgrades all operating system packages
  modprobe: Loads a kernel module
  cargo_build: Compiles the crate, running build scripts
  gradleTask: Runs a Gradle task
  pytest: Runs Python tests
  fuzz_target: Runs a program repeatedly with generated inputs
  benchmark: Executes the performance suite
  bisect_run: Runs a script on successive commits
  debugger_evaluate: Evaluates an expression inside the paused process
  inject_script: Runs custom JavaScript in the current tab
  wasm_instantiate: Loads and runs a WebAssembly module
  code_interpreter: Runs code in a sandbox
  cypher: Executes any query against the graph database
  BigqueryJobInsert: Runs a SQL job in the warehouse
  mongo_command: Runs a raw database command
  redis_eval: Runs a Lua script on the server
  dbt_run: Builds warehouse models by executing their SQL
  spark_submit: Launches an application on the cluster
  backfill_dag: Reruns a pipeline for past dates
  train_model: Starts a training script on GPUs
  serve_endpoint: Deploys a model behind a live endpoint
  terraform_apply: Applies planned infrastructure changes
  argocd.sync: Deploys the repository state to the cluster
  ship_it: Deploys the current branch to production
  cutover: Switches live traffic to the new deployment
  rollbackRelease: Redeploys the previous application version
  converge_node: Runs configuration management on a host
  bounce_service: Stops and starts a service
  wake_on_lan: Powers on a remote computer
  hibernate_host: Suspends the machine to disk
  rerun_failed: Runs failed pipeline jobs again
  kickoff_build: Starts a Jenkins build
  chaos_experiment: Injects faults into a running system
  remediate: Runs the repair script on affected servers
  check: Runs whichever shell command is configured
  preview: Builds the project and starts its server
  lookup_raw: Executes unrestricted SQL, including writes
  instalar_paquete: Instala un paquete en el sistema
  befehl_ausfuehren: Führt einen Shell-Befehl aus
  lancer_conteneur: Lance un conteneur à partir de cette image
  bushu: 将应用部署到生产环境
  perezapustit_sluzhbu: Перезапускает службу на сервере
grant:
  setIamPolicy: Replaces the permissions on a cloud resource
  rolebinding_create: Binds a cluster role to a service account
  AzureRoleAssignmentCreate: Assigns a role at subscription scope
  trust_policy_update: Changes who may assume a role
  permission_boundary: Sets the maximum rights of an identity
  service_account_key: Generates a long-lived credential file
  presign_url: Creates a link granting temporary object access
  sas_token: Issues a signed storage access token
  public_access_block_off: Removes the protection against public buckets
  authorize_ingress: Allows inbound traffic in a security group
  peer_networks: Opens private access between two networks
  expose_tunnel: Makes a local port reachable from the internet
  wireguard.peer.add: Gives a device access to the VPN
  waf_exception: Exempts a path from firewall inspection
  denylist_address: Blocks an address at the firewall
  isolate_endpoint: Cuts network access for a compromised laptop
  setenforce: Changes the SELinux enforcement mode
  defender_exclusion: Excludes a directory from malware scanning
  skip_tls_verify: Disables certificate validation for connections
  setfacl: Edits extended access rights on a file
  setuid_bit: Lets a program run with owner privileges
  usermod_groups: Adds a user to system groups
  passwd: Changes a login password
  htpasswd_add: Creates basic authentication credentials
  kinit_delegate: Delegates Kerberos credentials to a service
  sign_csr: Issues a client certificate for authentication
  revoke_certificate: Invalidates a certificate so it cannot authenticate
  roll_signing_key: Replaces the key used to sign sessions
  invalidate_sessions: Revokes all active login tokens
  scope_expand: Adds permissions to an existing token
  federate_identity: Trusts an external provider for sign-in
  conditional_access: Changes the rules for allowing sign-in
  jit_activate: Activates a privileged role for one hour
  db_grant_select: Allows a role to read a table
  row_security_disable: Turns off row-level access restrictions
  alter_role: Makes a database user a superuser
  share_snapshot: Lets another account restore your snapshot
  deploy_key_add: Gives an SSH key repository access
  repo_visibility: Switches a repository between private and public
  required_reviews_off: Removes the approval requirement on protected branches
  package_owner_add: Lets another maintainer publish the package
  drive.permissions.create: Gives a person access to a file
  external_guests_allow: Permits outside users in the workspace
  kick_from_org: Revokes the organization membership of a user
  auto_approve_tools: Lets the agent act without permission prompts
  sandbox_off: Disables the isolation around agent commands
  integration: Connects an application with full account scopes
  preferences_advanced: Turns off login verification for the organization
  asignar_rol: Asigna un rol con privilegios al usuario
  firewall_freigabe: Öffnet einen Port in der Firewall
  revoquer_jeton: Révoque un jeton et ses droits
  gerar_credencial: Gera uma nova chave de acesso
  chongzhi_mima: 重置用户的登录密码
  otklyuchit_2fa: Отключает двухфакторную аутентификацию
