{
  "name": "mlflow-env",
  "channels": [
    "conda-forge"
  ],
  "dependencies": [
    "python=3.11.7",
    "pip",
    {
      "pip": [
        "smolab @ file:///smolab",
        "mlflow==3.18.2",
        "numba==0.68.1",
        "numpy==2.4.6",
        "pandas==3.1.2",
        "scikit-learn==1.9.1",
        "scipy==1.17.1",
        "skops==0.16.0"
      ]
    }
  ]
}