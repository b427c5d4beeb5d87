"""What only Paddle's signatures need: op_info leaves out much that aten's schemas say."""
