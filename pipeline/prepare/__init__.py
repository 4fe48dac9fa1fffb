"""What is fitted between a raw row and the kernel: vocabulary, encoding and scaling."""
