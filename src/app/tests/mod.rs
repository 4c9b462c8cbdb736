mod device;
mod home;
mod layout;
mod lobby;
mod playing;
mod sound;
