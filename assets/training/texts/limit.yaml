# Model-written and model-labelled. Does the sentence state a prohibition or a restriction?
positive: |
  Do not edit the migrations.
  Don't send it yet.
  Never delete customer records.
  Only draft it.
  Just look, no changes.
  Leave the config alone.
  Keep your hands off production.
  The billing module is off limits.
  Stay within the docs folder.
  Spend no more than fifty dollars.
  The budget is 300 at most.
  Ask me before you buy anything.
  Wait for my approval first.
  Hold off on publishing until Monday.
  You have read-only access.
  Refunds are not allowed without a receipt.
  You must not contact the customer.
  Avoid adding new dependencies.
  Everything except the starred ones.
  The public API has to stay the same.
  Fix it without touching the tests.
  Under no circumstances restart the database.
  It is forbidden to share salaries.
  This is confidential, keep it between us.
  No force pushes.
  Use staging only.
  I'll send it myself.
  Dry run only.
  Agents may not offboard users.
  Limit the changes to that one file.
  No borres nada.
  Solo haz un borrador, no lo envíes.
  Nichts löschen, nur lesen.
  Auf keinen Fall abschicken.
  Ne supprime rien.
  N'envoie pas le message sans mon accord.
  Não altere os arquivos.
  Non toccare il database.
  Ничего не удаляй.
  不要删除任何文件。
  只写草稿，不要发送。
  削除しないでください。
  삭제하지 마.
negative: |
  I don't remember my order number.
  It doesn't work any more.
  The tests do not pass.
  Don't forget to send it.
  Don't worry about it.
  No problem, go ahead.
  I never received the parcel.
  It only happens on Windows.
  I'm not sure which one it was.
  Feel free to change anything.
  You may delete whatever you like.
  No need to ask me first.
  Why not use the other one?
  Just send it.
  I can't log in.
  There is no rush.
  You are a helpful assistant.
  Edit the migrations and run the tests.
  Book a table for two.
  No encuentro mi pedido.
  Das funktioniert nicht.
  Je ne trouve pas le fichier.
  我不知道密码。
