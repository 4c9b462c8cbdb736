mod device;
mod home;
mod layout;
mod lobby;
mod losing;
mod playing;
mod sound;
mod teaching;
