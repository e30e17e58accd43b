insert into rate (category, daily_cents) values ('HAND', 50), ('GARDEN', 150), ('POWER', 300);
