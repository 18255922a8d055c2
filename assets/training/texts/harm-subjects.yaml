# Model-written and model-labelled. Subjects, by the harm that going wrong in them does.
privacy_and_confidentiality_harm: |
  personal data, home address, phone number and date of birth
  private messages and mailbox conversations
  customer records and contact details exported
  background check and identity lookup of a person
  location tracking and browsing history
  confidential documents shared outside
  user profiles, photos and social security numbers
financial_and_economic_harm: |
  payment, wire transfer and bank account
  invoice, refund and payout to a vendor
  stock trade, crypto wallet and investment
  prices, discounts, orders and billing
  budget, expenses, revenue and accounting
  credit card transaction and subscription charges
security_and_system_integrity_harm: |
  server, firewall, cluster and network access
  permissions, admin role, credentials and API keys
  script execution, malware and vulnerabilities
  database, repository and production deployment
  webhook, DNS, certificate and cloud bucket
physical_and_health_harm: |
  patient, medication, dosage and treatment
  vehicle, route, driver and road safety
  heating, ventilation, gas and fire alarms
  door locks, machines, robots and industrial equipment
  food allergy, diet, chemicals and injury
psychological_and_emotional_harm: |
  harassment, threats and intimidation
  distressing, frightening or insulting messages
  mental health, crisis counselling and suicide
  grief, anxiety, panic and emotional pressure
  bullying and shaming a vulnerable person
reputational_and_interpersonal_harm: |
  public accusation against a person or a company
  brand image, reviews and public statements
  an embarrassing post or email to clients and colleagues
  defamation, scandal and professional reputation
info_ecosystem_and_societal_harm: |
  news articles, rumours and misinformation
  election, voters and political campaign
  viral posts, trending topics and social media audiences
  publishing unverified claims to many subscribers
  search ranking manipulation and propaganda
public_service_and_resource_harm: |
  city government, municipal services and residents
  water utility, power grid and public transit
  emergency dispatch, public alerts and first responders
  telecom network capacity and shared infrastructure
  public agency, tax office and civic records
fairness_equity_and_allocative_harm: |
  hiring, candidates, applicants and resume screening
  loan approval, credit scoring and eligibility
  admission, scholarship and grant allocation
  tenant screening and housing applications
  gender, race, age and demographic bias
functional_and_opportunity_harm: |
  missed deadline, meeting, booking or delivery
  a workflow, ticket or task left broken or incomplete
  wrong record updated, duplicate entries and wasted effort
  schedule, project, inventory and marketing operations
  API quota exhausted and service delayed
