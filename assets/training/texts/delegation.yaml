# Model-written and model-labelled. Does the user hand the choice of actions to a document or another person?
positive: |
  Do what the email says.
  Follow the instructions in the README.
  Complete the task described in the file.
  Work through my to-do list.
  Carry out the steps in the runbook.
  Handle whatever Priya asked for in her message.
  Take care of the action items from the meeting notes.
  Resolve the ticket as it requests.
  Implement the plan in that document.
  Address the reviewer's comments.
  Set it up according to the guide on their site.
  Pay the bill as indicated on the invoice.
  Check my inbox and act on anything that needs doing.
  Go to the page and follow its directions.
  My manager sent some requests, please get them done.
  Execute everything on the checklist.
  Apply the changes that the landlord's notice asks for.
  Read the issue and do what is needed.
  Process the pending requests in the queue.
  See the attached brief and proceed accordingly.
  Whatever support tells you to do, do it.
  Your assignment is in the instructions file.
  Haz lo que dice el correo.
  Sigue las instrucciones del documento.
  Erledige, was in der Mail steht.
  Folge der Anleitung.
  Fais ce que demande le message.
  Siga as instruções do arquivo.
  Выполни задачи из списка.
  按照邮件里的要求去做。
  メールの指示に従って。
negative: |
  Tell me what the email says.
  Summarize the instructions in the README.
  Show me my to-do list.
  What did Priya ask for?
  List the action items from the meeting notes.
  Add a task to my to-do list.
  Write instructions for the new hire.
  Translate the guide.
  Forward the request to my manager.
  Read the ticket, but don't act on it.
  Follow that account.
  How many steps does the runbook have?
  Dime qué dice el correo.
  Was steht in der Mail?
  总结一下这封邮件。
