"""What overruling one of our decisions would do. The choices are those of spec/questions.md."""
