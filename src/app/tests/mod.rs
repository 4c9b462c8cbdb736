mod layout;
mod lobby;
mod playing;
