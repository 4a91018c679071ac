"""The study texts behind keywords and checks: growTree, J48, the weakest links and scores."""
